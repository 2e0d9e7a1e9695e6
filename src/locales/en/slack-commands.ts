export const slackCommands = {
  "slackGateway.noAppToken":
    "SLACK_APP_TOKEN is not set. At https://api.slack.com/apps, under Basic Information, make an app-level token with the scope `connections:write`.",
  "slackGateway.badAppToken":
    "Slack refuses SLACK_APP_TOKEN ({code}). It starts with `xapp-` and needs the scope `connections:write`. Make one at https://api.slack.com/apps, under Basic Information.",
  "slackGateway.badBotToken":
    "Slack refuses SLACK_BOT_TOKEN ({code}). It starts with `xoxb-`. Copy it again at https://api.slack.com/apps, under OAuth & Permissions.",
  "slackPeople.outsider":
    "I serve only members of this workspace, and your account belongs to another. Ask staff for an account here.",
  "slackPeople.notJoined":
    "That is for the members of {channel}, and you are not one. If you are in that group, ask staff to add you.",
  "slackPeople.hidden": "I cannot see who is in {channel}. Add me to that channel with `/invite`, and try again.",
  "slackPeople.publicStaff":
    "The staff channel is public, so anyone could join it, and it makes nobody staff. Make it private in its settings.",
  "slackPeople.unknown":
    "Slack did not tell me whether you belong here ({code}), so I did nothing. Try again in a minute. If this lasts, staff can run `gpubot check`.",
  "typed.hint":
    "Type options as `name:value`. One without a value opens the form, where you can attach a file: `/gpu dev file:`",
  "typed.commands": "Say which command you want: {names}.",
  "typed.misspeltCommand": "There is no such command. Did you mean `{meant}`?",
  "typed.noOptions": "`{command}` takes no options. Send it alone.",
  "typed.orQuote": 'If it is part of `{option}`, put that whole value in quotes: `{option}:"…"`.',
  "typed.unclear": "If `{name}:` is an option, write its value straight after the colon.",
  "typed.colon": "Write that option as `{name}:value`.",
  "typed.twice": "`{name}` is given twice. Keep one, or put quotes round a value that holds `{name}:`.",
  "typed.unnamed":
    "The first words would be `{name}`, which is given too. Put the name of their option before them: {names}.",
  "typed.openQuote": "The value of `{name}` starts with a quote that is never closed. Close it.",
  "typed.notInteger": "`{name}` takes a whole number and nothing more, such as `{name}:2`.",
  "typed.endedAt": "I took `{name}:` for an option, so `{option}` ends before it.",
  "typed.tookAs": "I took the first word for `{option}`, and not for the option `{name}`.",
  "modal.submit": "Send",
  "modal.open": "Open the form",
  "modal.notOpened": "Slack did not open the form. Press the button to try again.",
  "modal.attach": "Attach {name} here.",
  "modal.pick": "Pick one, or type your own",
  "modal.pickAgain": "I no longer have this value in full. Type or pick it again.",
  "modal.required": "Fill this in.",
  "modal.full": "This fills all {max} characters that Slack allows, so its end may be missing. Shorten it.",
  "modal.unfetched":
    "I could not fetch `{name}` from Slack. Attach it again. If this lasts, staff should check that the app has the scope `files:read`.",
  "modal.loginPage":
    "Slack sent its login page in place of `{name}`. Ask staff to give the app the scope `files:read` and install it again.",
  "slackReply.slow":
    "I am working on this, so do not send it again. The answer will appear here or, after 30 minutes, in a direct message.",
  "slackReply.filesSent": "A private reply cannot hold files, so I sent you {names} in a direct message.",
  "slackReply.filesLost":
    "I could not send you {names} in a direct message ({code}). Ask again later. If this lasts, staff can run `gpubot check`.",
} as const;
