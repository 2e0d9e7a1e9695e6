export const secrets = {
  "secret.command": "Your tokens and passwords, for your runs only",
  "secret.help": "`/gpu secret`: save a token or password, which only your runs get",
  "secret.title": "Your secrets",
  "secret.none": "You have saved none.",
  "secret.naming":
    "A name like `HF_TOKEN` is a variable in your runs. A name like `ghcr.io` is your password for that registry or git host, and goes nowhere else.",
  "secret.onlyYours": "I never show a value, and I hide it in logs. To replace one, add it again under the same name.",
  "secret.asVariable": "variable",
  "secret.asPassword": "password for {hosts}",
  "secret.lost": "⚠️ cannot be decrypted",
  "secret.saved": "Saved `{name}`. Your runs that start from now on can use it.",
  "secret.replaced": "Replaced `{name}`. A run that has started keeps the old value.",
  "secret.removed": "Removed `{name}`. A run that has started keeps it, so revoke it at its issuer if it has leaked.",
  "secret.add": "Add",
  "secret.remove": "Remove",
  "secret.addTitle": "Add or replace a secret",
  "secret.removeTitle": "Remove a secret",
  "secret.field.name": "Name",
  "secret.field.value": "Value",
  "secret.hint.name": "A variable, like HF_TOKEN, or the registry or git host whose password it is, like ghcr.io",
  "secret.hint.value": "For a host: a token, or user:password",
  "secret.badName":
    "That is not a name that I can use. Give a variable such as `HF_TOKEN` or a host such as `git.lab.example:8443`, and put the secret itself in the second field.",
  "secret.reserved": "`{name}` decides how a pod works, so a secret cannot set it. Choose another name.",
  "secret.tooShort":
    "A secret of fewer than {min} characters cannot be hidden in logs. Use a longer one, or `env` for a plain setting.",
  "secret.tooLong": "A secret holds at most {max, number} characters. Split it into two.",
  "secret.notText": "That value has control characters. Copy it again as plain text, or save its base64.",
  "secret.oneLine": "`{name}` is a password, so its value is one line. Give a token, or `user:password`.",
  "secret.tooMany": "You already have {max} secrets, which is the limit. Remove one first.",
  "secret.unknown": "You have no secret of that name. `/gpu secret` lists yours.",
  "secret.unreadable": "I cannot decrypt what you saved, because the bot's token or key has changed since.",
  "secret.unreadableForRun":
    "Its author's secrets cannot be decrypted, because the bot's token or key has changed since they were saved.",
  "secret.saveAgain": "In `/gpu secret`, add again or remove {names}.",
  "secret.granted": "🔑 It gets your secrets: {names}.",
  "secret.question":
    "The code of `{id}` comes from another member, and could read or send on your secrets: {names}. Should your copy get them?",
  "secret.runWithout": "Run without them",
  "secret.runWith": "Run with my secrets",
  "secret.noExec":
    "`{name}` holds the secrets of the person who started it, so only they may enter it. Start your own with `/gpu dev` or `/gpu run`.",
  "secret.noFix": "`{id}` gets its author's secrets, so only they may change it. Ask them to press the button.",
  "secret.runsSecret": "a run's Secret is for that run alone. Your own Jobs get what you save with `/gpu secret`.",
  "secret.ownVolume": "volume names that start with `gpubot-` are the bot's. Choose another.",
  "secret.forRegistry":
    "Check the name and, if the image is private, add your `user:token` in `/gpu secret` under the name `{registry}`.",
  "secret.mayNotCreate": "The run needs its author's secrets, and the bot may not create a Secret in `{namespace}`.",
  "secret.grantRight":
    "Run `gpubot rbac | kubectl apply -f -`. Until then, runs work for those who have nothing in `/gpu secret`.",
  "secret.badKey": "GPUBOT_SECRET_KEY needs at least 32 characters. Make one with `openssl rand -base64 32`.",
} as const;
