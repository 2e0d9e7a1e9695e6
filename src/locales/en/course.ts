export const course = {
  "upload.tooLarge":
    "`{name}` holds more than the {most} that I can take here. Leave out built programs and data, and have your program download large files.",
  "upload.tooMany": "`{name}` holds more than {most} files. Zip only what is needed.",
  "upload.empty": "`{name}` is empty. Save it and attach it again.",
  "upload.onlyZip": "I cannot unpack `{name}`. Make a `.zip` instead.",
  "upload.brokenZip":
    "I cannot unpack `{name}`: it is damaged, has a password, or is no zip. Zip the folder again, without a password.",
  "upload.badPath":
    "I cannot take the path `{name}`: it leaves the folder, is a link, is there twice, or is over 255 bytes long. Remove or rename it.",
  "upload.kubeconfig":
    "⚠️ `{name}` is a kubeconfig, which is a key to the cluster. I have not used or kept it, and I never need one. It has reached Discord's servers, so ask staff to replace its token.",
  "upload.unfetched": "I could not fetch `{name}` from Discord. Send the command again.",
  "feature.off":
    "`/gpu {feature}` is switched off for your group. Staff can add `{feature}` to `features` in the settings.",
  "feature.forbidden":
    "The cluster does not let me do that in `{namespace}`. Staff can see what is missing with `gpubot check`.",
} as const;
