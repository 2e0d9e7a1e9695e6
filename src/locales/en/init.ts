export const init = {
  "init.kind": "Who will use the bot?",
  "init.kind.course": "a course: many groups, and short runs",
  "init.kind.lab": "a lab: long runs, on data that lasts",
  "init.features.lab": "May members open shells and apply manifests (dev, exec, apply)? [Y/n]",
  "init.rules": "Now the house rules and storage. You can change them later in the settings.",
  "init.gpus": "How many GPUs may one group hold at once? [{usual}]",
  "init.longest.course": "How long may a run last, at most? [{usual}]",
  "init.longest.lab": "How long may a run last before it has to save and wait for another turn? [{usual}]",
  "init.quietHours": "Are there hours when nothing may run, such as 23:00-07:00? [none]",
  "init.storage":
    "How large is each group's volume for data sets and checkpoints? Give a size such as 50Gi, or none. [{usual}]",
  "init.classes": "Which StorageClass should the volumes have? The cluster at {server} has these:",
  "init.class.shared": "every node can mount it",
  "init.class.oneNode": "one node at a time",
  "init.class.unknown": "I do not know how many nodes can mount it",
  "init.classesUnseen":
    "I could not list the cluster's StorageClasses. Choose one that every node can mount, such as NFS.",
  "init.className": "Which StorageClass? [the cluster's default]",
  "init.noClasses":
    "The cluster at {server} has no StorageClass, so I leave storage out. Once it has one, or you have made a claim, set `storage` in the settings.",
  "init.oneNode":
    "`{name}` ties a group's volume to one node, so its runs may wait for that node while other GPUs are free. If you have several GPU nodes, a class such as NFS is better.",
  "init.noVolume": "no volume for now",
} as const;
