export const discord = {
  "init.exists":
    "`{file}` exists, and I do not replace it. Edit it and run `gpubot check`, or name another with `--config`.",
  "init.whereToken":
    "At https://discord.com/developers/applications, make a New Application, open Bot, and press Reset Token.",
  "init.token": "Paste the token (it is not shown):",
  "init.badToken": "Discord refuses that token. It is the one under Bot, not the client secret or the public key.",
  "init.language": "The language of the channels: en, es, ru or ko [{usual}]",
  "init.setup": "Should the bot make the groups' roles, channels and namespaces from a roster? [Y/n]",
  "init.features": "May students open shells and apply manifests (dev, exec, apply)? [y/N]",
  "init.again": "Give one of the answers shown, or press Enter for the default.",
  "init.invite": "Invite the bot to your server. This link asks for no more than those answers need:",
  "init.whenInvited": "It is in no server yet. Press Enter when you have invited it.",
  "init.notInvited": "The token is kept in `.env`. Invite the bot, then run `gpubot init` again.",
  "init.inServer": "It is in the server **{name}**.",
  "init.whichServer": "Which server? [1]",
  "init.staffChannel": "Which channel is for staff? Whoever can write in it runs the bot and sees every group.",
  "init.newChannel": "a new private channel, #{name}",
  "init.public": "(everyone can see it)",
  "init.number": "Its number [1]",
  "init.noChannels":
    "No staff channel was chosen. Make a private one, give the bot View Channel there, then run `gpubot init` again.",
  "init.written": "Wrote `{file}` and `.env`. Next, with kubectl as the cluster's administrator:",
  "init.thenRoster":
    "Then send `/gpu-admin setup` in the staff channel, with a CSV that has a column named `group`. `{file}` has the size of each group's quota.",
  "init.thenGroups":
    "Before that, list your groups under `groups` in `{file}`, each with its `name`, `channel` and `role`.",
  "init.otherChannel": "a private channel that is not listed",
  "init.whenAdmitted":
    "The bot sees a private channel only once it is let in. In that channel's permissions, add the bot and give it View Channel. Then press Enter.",

  "discord.badToken":
    "Discord refuses DISCORD_TOKEN. Reset the token on the Bot page of your application at https://discord.com/developers, and set the new one.",
  "discord.closed":
    "Discord closed the gateway for good, with code {code}. Check the application's settings at https://discord.com/developers.",

  "check.token": "Discord accepts the token.",
  "check.noDiscord": "Cannot reach Discord at `{url}` ({detail}). Check the network and DISCORD_API_URL.",
  "check.notInGuild": "The bot is not in the server `{guild}`. Correct `guild`, or invite it: {link}",
  "check.guildUnchecked": "Could not check the server's channels and roles ({detail}).",
  "check.channel": "`{name}`: the bot can post in the channel.",
  "check.noChannel": "`{name}`: the server has no channel `{channel}`. Copy the id again into `channel`.",
  "check.noRole": "`{name}`: the server has no role `{role}`. Copy the id again into `role`.",
  "check.permissions": "`{name}`: grant the bot {missing} in the channel's permissions.",
  "check.noStaffChannel": "`staff.channel` is not set, so staff hear of no outage.",
  "check.noSetupRights":
    "To make groups with `/gpu-admin setup`, grant the bot's role {missing}. Nothing else needs that.",
  "check.noThreads": "`{name}`: a dev shell gets no thread until you grant the bot {missing}.",
  "check.openToAll":
    "`{name}` has no role, and everyone can see its channel, so everyone counts as one of them. Make the channel private, or set `role`.",
  "check.hiddenChannel":
    "`{name}`: the bot cannot see the channel `{channel}`. In that channel's permissions, add the bot and give it View Channel.",
  "check.notText":
    "`{name}`: `{channel}` is a forum, a category or a voice channel. Put the id of a text channel into `channel`.",
  "check.roleAboveBot":
    "The bot cannot give anyone the role `{name}`, which ranks above its own. Under Server Settings, Roles, drag the bot's role above it.",
  "check.noCommands":
    "`{name}`: members with only {roles} have no `/gpu` in the channel. Grant Use Application Commands in the channel's permissions.",

  "reply.refused":
    "I handled your request, but could not show you the answer. If it starts or changes something, look at `/gpu status` before you send it again. Staff can find `{request}` in my log.",
  "reply.slow":
    "I am still working on this, so do not send it again. The answer will appear here or, if it takes over 15 minutes, I will ping you in the channel.",
  "reply.late":
    "{who} Your answer is ready. It took longer than Discord waits, so press the button to read it. Only you will see it.",
  "reply.show": "Show the answer",
  "reply.notYours": "That answer is for the member who asked.",
  "reply.filesLost":
    "The files did not get through to Discord. Ask for them again later; a run's are under Results on its card.",
} as const;
