export const staff = {
  "groups.title": "{count, plural, one{# group} other{# groups}}",
  "groups.fromFile": "from the settings file",
  "groups.resting":
    "⚠️ **{name}**, made here, is not in use: **{by}** in the settings file has its name, channel or namespace, and the file wins.",
  "groups.inFile": "`{name}` is in the settings file. Remove it there, and restart me.",
  "groups.unknown": "There is no group `{name}`. `/gpu-admin group list` shows them all.",
  "groups.removeQuestion":
    "Remove **{name}**? `/gpu` then stops working in its channel, and I forget its past runs with their logs, results and GPU hours.",
  "groups.cancels": "Either way, {count, plural, one{# run is} other{# runs are}} cancelled.",
  "groups.deletes":
    "I can also delete what I made for it: its {things}, with all that is in them, messages and volumes too. That cannot be undone.",
  "groups.adoptedStay": "Its role, channel and namespace stay, since they are not mine to delete.",
  "groups.stillRuns": "`{id}` has not stopped yet, so the group stays for now. Press the button again in a moment.",
  "groups.removed": "**{name}** is removed. Its role, channel and namespace are still there.",
  "groups.deleted": "**{name}** is removed, and what I made for it is deleted.",
  "groups.staysInFile":
    "The copy that was made here is removed. **{name}** is in the settings file, and goes on working: to remove it, take it out there and restart me.",

  "audit.title": "Who did what, newest first",
  "audit.none": "Nothing like that is on record.",

  "evict.notice": "✋ {who} `{name}` was stopped by {by}, to free its GPU. The reason: {reason}",
  "evict.told": "`{group}` is being told why.",
  "evict.waiting": "✋ {who} `{name}` was cancelled by {by} before it started. The reason: {reason}",
  "evict.pending":
    "✋ {who} {by} has cancelled `{name}`. It stops as soon as the cluster answers. The reason: {reason}",

  "maintenance.title": "Maintenance windows",
  "maintenance.planned": "Maintenance is planned",
  "maintenance.underWay": "Maintenance is under way",
  "maintenance.over": "The maintenance is over",
  "maintenance.calledOff": "The maintenance is called off",
  "maintenance.span": "From {start} to {end}",
  "maintenance.runs":
    "A run whose time limit would reach into it waits, and starts by itself afterwards. One that has already started is not stopped by me, but may be interrupted.",
  "maintenance.none": "None is announced.",
  "maintenance.how": "To announce one: `/gpu-admin maintenance start:22:00 duration:2h reason:new drivers`",
  "maintenance.announced":
    "Every channel is being told. During the window I announce no fault of the cluster's; one that outlasts it is announced then.",
  "maintenance.ended": "That window is ended.",
  "maintenance.tooMany": "At most {max} windows can be announced at once. End one first.",
  "maintenance.another":
    "Another window stands ({span}). A run that would reach into that one goes on waiting; the others start by themselves.",
  "groups.removeCopy":
    "Remove the copy of **{name}** that was made here? **{by}** in the settings file has taken its place, and goes on working.",
} as const;
