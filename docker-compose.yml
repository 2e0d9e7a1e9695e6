# Needs gpubot.yaml, gpubot.kubeconfig, and DISCORD_TOKEN in .env, all beside this file.
x-bot: &bot
  build: { context: ., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  depends_on: [valkey]
  environment:
    DISCORD_TOKEN: ${DISCORD_TOKEN:-}
    REDIS_URL: redis://valkey:6379
    KUBECONFIG: /etc/gpubot/gpubot.kubeconfig
  volumes:
    - ./gpubot.yaml:/etc/gpubot/gpubot.yaml:ro
    - ./gpubot.kubeconfig:/etc/gpubot/gpubot.kubeconfig:ro

services:
  # Exactly one: with two, both would answer each command.
  gateway:
    <<: *bot
    command: [start, --config, /etc/gpubot/gpubot.yaml, --role, gateway]
  worker:
    <<: *bot
    command: [start, --config, /etc/gpubot/gpubot.yaml, --role, worker]
  valkey:
    image: valkey/valkey:9-alpine
    restart: unless-stopped
    command: [valkey-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes: [valkey:/data]

volumes:
  valkey:
