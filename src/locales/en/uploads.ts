export const uploads = {
  "upload.tooLarge":
    "`{name}` holds more than the {max} that I can take here. Leave out what is not needed, such as built programs, data or repeated output.",
  "upload.tooMany": "`{name}` holds more than {max} files. Zip only what is needed.",
  "upload.empty": "`{name}` is empty. Save it and attach it again.",
  "upload.onlyZip": "I cannot unpack `{name}`. Make a `.zip` instead.",
  "upload.brokenZip":
    "I cannot unpack `{name}`: it is damaged, has a password, or is no zip. Zip the folder again, without a password.",
  "upload.badPath":
    "I cannot take the path `{name}`: it leaves the folder, is a link, is there twice, or is over 255 bytes long. Remove or rename it.",
  "upload.kubeconfig":
    "⚠️ `{name}` is a kubeconfig, which is a key to the cluster. I have not used or kept it, and I never need one. It has reached the chat service's servers, so ask staff to replace its token.",
  "upload.unfetched": "I could not fetch `{name}` from the chat service. Send the command again.",
  "upload.notUtf8":
    "`{name}` is not saved as UTF-8, so I would garble its letters. In your editor, save it with the encoding UTF-8, and try again.",
  "upload.zipNames":
    "The file names in `{name}` are not saved as UTF-8, so I would garble them. Rename those files with English letters, and zip them again.",

  "source.noStart":
    "I cannot tell what to run of {files}. By myself I start a `run.sh` or `main.py`, a single script or notebook, or CUDA files with one `main`. Otherwise give a `command`. Example: `make && ./matmul`",
  "source.badName": "nvcc cannot compile a file named `{name}`. Rename it without dollar signs, commas and quotes.",
  "source.expired": "I no longer have `{name}`: I keep files for {kept} at most. Attach it again.",
  "source.noRoom":
    "I have no room for `{name}`: the files of runs that wait or run fill what I may keep. Send it again when some have ended, or ask staff to raise `retention.files`.",
} as const;
