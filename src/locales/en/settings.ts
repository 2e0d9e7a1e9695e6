export const settings = {
  "settings.unreadable":
    "Cannot read the settings `{file}` ({detail}). Copy `deploy/gpubot.example.yaml` there and fill it in, or name another file with `--config`.",
  "settings.syntax": "this is not valid YAML ({detail}). Check the indentation, colons and quotes.",
  "settings.tabs": "this line is indented with a tab ({detail}). Use spaces.",
  "settings.missing": "is missing.",
  "settings.didYouMean": "there is no such key. Did you mean `{meant}`?",
  "settings.unknownKey": "there is no such key. The keys here are {known}.",
  "settings.id":
    "Give a Discord id, all digits, such as `100000000000000001`. To copy one, turn on Developer Mode in Discord and right-click the server, channel or role.",
  "settings.name": "Give a Kubernetes name, in lower-case letters, digits and hyphens, such as `grupo-a`.",
  "settings.groupName": "Give a name of at most 63 characters, such as `grupo-a`.",
  "settings.namespaceNeeded":
    "This name cannot be a namespace too. Use lower-case letters, digits and hyphens, or add a key such as `namespace: grupo-a`.",
  "settings.language": "Give `en`, `es`, `ru` or `ko`.",
  "settings.timezone": "Give an IANA time zone, such as `America/Argentina/Buenos_Aires`.",
  "settings.duration": "Give a time of at least 100ms, with its unit, such as `10s` or `2m`.",
  "settings.path": "Give a path, relative to this file.",
  "settings.mapping": "Give `key: value` pairs here, as in `deploy/gpubot.example.yaml`.",
  "settings.groups": "Give a list of groups. Each starts with `- name: grupo-a` and has a `channel`.",
  "settings.selector": "Give node labels, such as `team: vision`.",
  "settings.toleration":
    "Give a list of tolerations, each with a `key`, a `value` or `operator: Exists`, and perhaps an `effect` such as `NoSchedule`.",
  "settings.url": "Give an address that starts with `https://` or `http://`.",
  "settings.quietHours": "Give two different clock times, such as `23:00-07:00`, or `none`.",
  "settings.count": "Give a whole number, such as `2`, or `none`.",
  "settings.size": "Give a size with its unit, such as `5GB`, or `none`.",
  "settings.images": 'Give a list of patterns, such as `["nvidia/cuda", "ghcr.io/course/*"]`.',
  "settings.registry":
    "Give a list of hosts, such as `[docker.io, ghcr.io]`, with `http://` before one that has no TLS.",
  "settings.policy": "Give `fair` or `first-come`.",
  "settings.weight": "Give a number of at least 0.01, such as `2`.",
  "settings.features": "Give a list of any of `dev`, `exec` and `apply`, such as `[dev, exec]`.",
  "settings.presets":
    "Give short names in lower case, each with its image, such as `cuda: nvidia/cuda:12.4.1-devel-ubuntu22.04`.",
  "settings.yesOrNo": "Give `true` or `false`.",
  "settings.cores": "Give a number of cores of at least 0.1, such as `8`.",
  "settings.podSecurity": "Give `baseline` or `restricted`.",
  "settings.address": "Give a port, or a host and a port, such as `9090` or `0.0.0.0:9090`.",
  "settings.rounded": "A spreadsheet has rounded this id, so its digits are lost. Copy it from Discord again.",
  "settings.sameName": "A group above is named `{name}` already. Give this one another name.",
  "settings.staffChannel": "`{channel}` is the staff's channel. Give `{name}` a channel of its own.",
  "settings.escapes":
    "Write the signs in its user name and password as codes: `%25` for %, `%23` for #, `%2F` for / and `%3F` for ?.",
  "settings.storage":
    "Give either `size`, with `class` if need be, as in `size: 100Gi`, or only `claim` with the name of a claim that exists.",
  "settings.volumeSize": "Give a size with its unit, such as `100Gi`.",
  "settings.accessMode": "Give `ReadWriteMany` or `ReadWriteOnce`.",
  "settings.image": "Give an image, such as `busybox:1.37`.",
  "settings.runTime": "A run may last 7 days at most. Give `7d` or less.",
} as const;
