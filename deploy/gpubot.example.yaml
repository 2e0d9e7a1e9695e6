# yaml-language-server: $schema=gpubot.schema.json
# "gpubot init" writes such a file, or copy this one to gpubot.yaml and put in your own ids.
# docs/settings.md has every key.
guild: 100000000000000001
# For Slack, put this in place of guild, give Slack's channel ids, such as C0123ABCDEF, and leave out each role.
# slack: { team: T0123ABCD }
language: en
timezone: America/Argentina/Buenos_Aires
staff: { channel: 200000000000000009, role: 300000000000000009 }
rules: { longestTime: 4h }
# storage: { size: 100Gi, class: nfs }
# For the program "gpu": behind a proxy on this machine, or with a certificate of its own.
# api: { listen: 8443, url: https://gpu.lab.example }
# api: { listen: 0.0.0.0:8443, url: https://gpu.lab.example:8443, tls: { cert: tls/tls.crt, key: tls/tls.key } }
groups:
  - { name: grupo-a, channel: 200000000000000001, role: 300000000000000001 }
  - { name: grupo-b, channel: 200000000000000002, role: 300000000000000002, language: es }
