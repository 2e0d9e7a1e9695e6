export const setup = {
  "command.setup": "Make the groups of a roster, with their channels and namespaces, after a preview",
  "command.groupAdd": "Make one group, or add members to one, after a preview",
  "command.groupRemove": "Remove a group; it asks before anything is deleted",
  "command.groupList": "Every group, with its channel and namespace",
  "command.audit": "Who did what",
  "option.roster": "An .xlsx or CSV with a group column, and perhaps discord or email, gpus, language",
  "option.groupName": "The group's name",
  "option.members": "Its members: mentions, ids, Discord user names, or e-mail addresses on Slack",
  "option.groupGpus": "Its quota of GPUs",
  "option.language": "Of its channel: en, es, ru or ko",
  "option.channel": "A channel to adopt, if it does not have the group's name",
  "option.role": "A Discord role to adopt, if it does not have the group's name",
  "option.namespace": "Its namespace (default: from the name)",
  "option.user": "Only this user: a mention or an id",
  "button.setUp": "Set them up",
  "button.remove": "Remove, and delete nothing",
  "button.removeAll": "Remove and delete",
  "refusal.noGroupsYet":
    "There are no groups yet. Make them with `/gpu-admin setup` or `/gpu-admin group add` in the staff channel, or list them in the settings.",
  "invalid.user": "**user**: mention them, or give their id.",
  "roster.row": "Row {row}",
  "roster.notCsv":
    "I read a roster from `.xlsx` or CSV, and that is neither. In your spreadsheet, choose Save as, then Excel Workbook or CSV UTF-8, and attach that.",
  "roster.noHeader":
    "I find no column headed `group` in the first 30 rows. Add a header such as `group,{people},gpus`, and see that no quote is left open.",
  "roster.empty": "The roster has a header and no groups. Add a row for each.",
  "roster.tooLong": "A roster may have {groups} groups and {rows} rows at most. Split it.",
  "roster.kubeconfig":
    "A group's kubeconfig comes only from the settings file, never through chat. Remove that column.",
  "roster.spills": "It has more cells than the header. Put quotes round a cell that holds the delimiter.",
  "roster.differs": "An earlier row gives `{name}` another `{field}`. Keep one.",
  "roster.badName":
    "A group needs a name of 1 to 63 characters, with a letter or digit, in every row; merged cells leave it out. This has: “{value}”",
  "roster.rounded":
    "`{value}` is an id that a spreadsheet has rounded, so its digits are lost. Format the column as text, then copy the ids from Discord again.",
  "roster.badId":
    "`{value}` is not a Discord id, which has 15 to 20 digits and nothing else. Copy it from Discord into a column formatted as text.",
  "roster.badMember":
    "`{value}` is no Discord user name or id. Give the user name, not the display name, or rename the column so that I ignore it.",
  "roster.badNamespace": "`{value}` cannot name a namespace. Use up to 63 of a-z, 0-9 and hyphens, such as `grupo-a`.",
  "roster.badLanguage": "I do not speak `{value}`. Give `en`, `es`, `ru` or `ko`.",
  "roster.badGpus": "`{value}` is not a whole number of GPUs, from 0 to 999.",
  "roster.notUtf8":
    "The roster is not saved as UTF-8, so I would garble its names. In your spreadsheet, choose Save as, then **CSV UTF-8**, or attach the `.xlsx` itself.",
  "roster.brokenWorkbook":
    "I cannot open that workbook: it is damaged, has a password, or is no `.xlsx`. Save it again without a password, or as CSV UTF-8.",
  "roster.largeWorkbook":
    "That workbook is over {max} when unpacked, or has a cell beyond row 9999 or column ZZ. Copy only the roster into a new one.",
  "setup.problem": "**{name}**: {problem}",
  "setup.reserved":
    "`{name}` is for staff, for everyone or for the system, so no group may have it. Name another `{what}`.",
  "setup.noSuchId": "The server has no text channel or role with the id `{value}`. Copy it again.",
  "setup.channelHidden":
    "I cannot see its channel `{channel}`. In that channel's permissions, add me and give me View Channel.",
  "setup.ambiguous": "The server has more than one `{name}`. Give the id of the right one as `{what}`.",
  "setup.namespaceFixed": "It has the namespace `{namespace}`. To move it, remove the group and add it again.",
  "setup.terminating": "The namespace `{namespace}` is still being deleted. Try again in a minute.",
  "setup.noClusterRights":
    "I may not make the namespace `{namespace}`, or give myself rights in it. Run `gpubot rbac --setup | kubectl apply -f -`, or make it and bind my roles there yourself.",
  "setup.noDiscordRights":
    "To make roles and channels I need {missing}. Grant that to my role in the server's settings.",
  "setup.blind":
    "My own account may not list namespaces, so groups can come only from the settings file. `gpubot rbac --setup` prints the rights that this needs.",
  "setup.inFile": "it is in the settings file, so I leave it alone",
  "setup.publicChannel": "⚠️ everyone can read its channel",
  "setup.quotaKept": "⚠️ its quota has other GPUs, and is not mine to change",
  "setup.unguarded": "⚠️ its namespace lacks {things}, which I may not add",
  "setup.notHanded":
    "I did not make the namespace `{namespace}`, so I may change nothing in it. If the group may have it, Secrets included, a cluster administrator hands it over with `{command}`",
  "setup.policiesKept": "⚠️ its namespace has NetworkPolicies of its own, so those decide who reaches it",
  "setup.hiddenChannels":
    "I see only the channels that I may view. If a group already has a private channel, give me View Channel in it and repeat this first, or it gets a second one.",
  "setup.maybeHidden": "⚠️ its role exists, so it may have a channel that I cannot see",
  "setup.title": "Preview of the groups",
  "setup.question":
    "Nothing has changed yet. This would make or change {count} of {total, plural, one{# group} other{# groups}}.",
  "setup.nothingToDo": "Everything is in place already, so there is nothing to change.",
  "setup.sizes":
    "A new namespace is closed to other groups, and gets Pod Security `{level}`, default limits, and a quota of {gpus, plural, one{# GPU} other{# GPUs}}, {cpu} CPUs, {memory} of memory and {pods} pods.",
  "setup.ignored": "Columns that I ignore: {columns}.",
  "setup.group": "**{name}** in `{namespace}`",
  "setup.creates": "new: {things}",
  "setup.adopts": "adopted: {things}",
  "setup.gpus": "quota of {gpus, plural, one{# GPU} other{# GPUs}}",
  "setup.members": "{count, plural, one{# new member} other{# new members}}",
  "thing.namespace": "namespace",
  "thing.label": "Pod Security label",
  "thing.network": "NetworkPolicy",
  "thing.quota": "quota",
  "thing.limits": "LimitRange",
  "thing.rights": "my RoleBindings",
  "thing.role": "role",
  "thing.channel": "channel",
  "thing.access": "the role's access to the channel",
  "setup.topic": "Run jobs on the GPU cluster from here. Start with /gpu help",
  "setup.done": "{count, plural, one{# group is} other{# groups are}} ready: {channels}",
  "setup.absent":
    "These are not in the server, so they have no role yet: {members}. Repeat the command once they have joined. If a spreadsheet rounded an id, it ends in zeros.",
  "setup.assignRoles":
    "Students see their channel once they have its role. Give it in the server's settings, or with a `discord` column or the option `members`.",
  "setup.stopped":
    "I stopped at {name}: `{detail}`. What was done stays. Mend that and repeat the command, and I go on from there.",
  "setup.skipped": "Rows that I skip, since they are no group: {rows}.",
  "setup.otherSheets": "Sheets that I ignore: {sheets}.",

  "shared.channel":
    "The groups `{other}` and `{name}` would share the channel `{value}`. Give each a `channel` of its own.",
  "shared.role": "The groups `{other}` and `{name}` would share the role `{value}`. Give each a `role` of its own.",
  "shared.namespace":
    "The groups `{other}` and `{name}` would share the namespace `{value}`. Give each a `namespace` of its own.",
} as const;
