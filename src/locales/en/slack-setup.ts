export const slackSetup = {
  "init.service": "Which chat service will the bot use?",
  "settings.oneService": "One installation serves one chat service. Keep either `guild`, for Discord, or `slack`.",
  "settings.orSlack": "For Slack, set `slack.team` in its place.",
  "groups.stranded":
    "⚠️ These were made on the other chat service, and are not in use: {names}. Repeat the roster or `/gpu-admin group add`, and they get a channel here and keep their namespace.",
  "slack.team":
    "Give the workspace's id as `team`, such as `team: T0123ABCD`. In a browser, it follows `app.slack.com/client/` in the address.",
  "slack.channelId":
    "Give a Slack channel's id, such as `C0123ABCDEF`. To copy one, click the channel's name: it is at the bottom of About.",
  "slack.noRoles": "Slack has no roles: whoever is in a channel belongs to its group, or to staff. Leave `role` out.",
  "slack.apiUrl": "SLACK_API_URL must be an address such as `https://slack.com/api`.",
  "slack.botToken":
    "SLACK_BOT_TOKEN must hold the Bot User OAuth Token, which starts with `xoxb-`. It is under OAuth & Permissions of your app at https://api.slack.com/apps. Set it in the environment or in `.env`.",
  "slack.appToken":
    "SLACK_APP_TOKEN must hold an app-level token with the scope `connections:write`, which starts with `xapp-`. Make one under Basic Information of your app at https://api.slack.com/apps. Set it in the environment or in `.env`.",
  "slack.swappedTokens":
    "Slack's two tokens are mixed up. SLACK_BOT_TOKEN takes the one that starts with `xoxb-`, and SLACK_APP_TOKEN the one with `xapp-`.",
  "slack.refusedToken": "Slack refuses {name} ({detail}). {fix}",
  "slack.unreachable":
    "Slack at `{url}` does not answer as it should ({detail}). Check the network and SLACK_API_URL, or try again in a minute.",
  "slack.tokensOk": "Slack accepts both tokens.",
  "slack.scopesOk": "The app has the scopes that it needs.",
  "slack.noScopes":
    "The Slack app lacks {missing}. At https://api.slack.com/apps, add that to its Bot Token Scopes under OAuth & Permissions, then reinstall it.",
  "slack.otherWorkspace":
    "SLACK_BOT_TOKEN is for the workspace **{name}** (`{found}`), but `slack.team` is `{team}`. Correct that, or install the app there and set its token.",
  "slack.publicStaff":
    "The staff channel `{channel}` is public, so anyone could join it and be staff. Make it private, or put a private channel's id into `staff.channel`.",
  "slack.notInChannel":
    "The bot is not in the channel `{channel}`, or it is archived or gone. Send `/invite @gpubot` there, or give another `channel`.",
  "slack.openToAll": "`{name}`: the channel is public, so anyone can join it and count as a member. Make it private.",
  "slack.openToOutsiders":
    "`{name}`: the channel is shared with another organisation. Its people cannot use the bot, but they read all that it posts there.",
  "slack.badMember":
    "`{value}` is no e-mail address or Slack member id. Give the address with which they sign in to Slack, or rename the column so that I ignore it.",
  "slack.badChannel":
    "`{value}` is no Slack channel. Give its name with a `#` before it, or its id, such as `C0123ABCDEF`.",
  "slack.publicChannel": "⚠️ its channel is public, so anyone can join the group",
  "slack.sharedChannel": "⚠️ another organisation can read its channel",
  "slack.addsYou": "I invite you to its channel",
  "slack.hiddenChannels":
    "You are invited to each new channel. I see only the private channels that I am in: if a group has one already, send `/invite @gpubot` there and repeat this first, or it gets a second one.",
  "slack.absent":
    "I could not invite these, since they are not in the workspace or are guests who may join no more channels: {members}. Repeat the command once they have joined with that address.",
  "slack.addMembers":
    "Whoever is in a group's channel is its member. Add people there in Slack, or with an `email` column or the option `members`.",
  "slack.archives": "With **Remove and delete**, I archive the channel that I made for it. Its messages stay in Slack.",
  "slack.adoptedStay": "Its channel and namespace stay, since they are not mine to delete.",
  "slack.removed": "**{name}** is removed. Its channel and namespace are still there.",
  "slack.deleted": "**{name}** is removed, and what I made for it is archived or deleted.",
  "slack.init.setup": "Should the bot make the groups' channels and namespaces from a roster? [Y/n]",
  "slack.init.manifest":
    "At https://api.slack.com/apps, choose Create New App, then From a manifest, and paste this under YAML. It asks for no more than those answers need:",
  "slack.init.whereBotToken":
    "Under Install App, install it to your workspace, and copy the Bot User OAuth Token (`xoxb-`).",
  "slack.init.whereAppToken":
    "Under Basic Information, App-Level Tokens, generate a token with the scope `connections:write` (`xapp-`).",
  "slack.init.inWorkspace": "It is in the workspace **{name}**.",
  "slack.init.staffChannel":
    "Which channel is for staff? Whoever is in it runs the bot and sees every group, so it has to be private and not shared.",
  "slack.init.whenInvited":
    "Make a private channel, such as #gpu-staff, and send `/invite @gpubot` there. Then press Enter.",
  "slack.init.noChannel":
    "No staff channel was chosen. The tokens are kept. Invite the bot to a private channel, then run `gpubot init` again.",
  "slack.init.thenGroups":
    "Before that, list your groups under `groups` in `{file}`, each with its `name` and `channel`, and send `/invite @gpubot` in each channel.",
} as const;
