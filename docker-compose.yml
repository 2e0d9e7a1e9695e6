# docker compose up -d                  needs gpubot.yaml, gpubot.kubeconfig, and the chat tokens in .env, beside this file
# docker compose --profile sandbox up   needs nothing
# docker-compose.api.yml adds the HTTP API.
x-confined: &confined
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-lasting:
  &lasting # The empty profile is the active one when none is named, so the sandbox starts without these services.
  profiles: ["", bot]
  restart: unless-stopped

x-bot: &bot
  <<: [*confined, *lasting]
  build: { context: ., dockerfile: deploy/Dockerfile, target: bot }
  # It need not be healthy: the gateway tells staff that Valkey is down.
  depends_on: [valkey]
  stop_grace_period: 30s
  environment:
    DISCORD_TOKEN: ${DISCORD_TOKEN:-}
    SLACK_BOT_TOKEN: ${SLACK_BOT_TOKEN:-}
    SLACK_APP_TOKEN: ${SLACK_APP_TOKEN:-}
    GPUBOT_SECRET_KEY: ${GPUBOT_SECRET_KEY:-}
    REDIS_URL: redis://valkey:6379
    KUBECONFIG: /etc/gpubot/gpubot.kubeconfig
    GPUBOT_LISTEN: 0.0.0.0:9090
  # A missing file is an error. The short syntax would make a folder of its name.
  volumes:
    - type: bind
      source: ./gpubot.yaml
      target: /etc/gpubot/gpubot.yaml
      read_only: true
      bind: { create_host_path: false }
    - type: bind
      source: ./gpubot.kubeconfig
      target: /etc/gpubot/gpubot.kubeconfig
      read_only: true
      bind: { create_host_path: false }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:9090/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 15s
    timeout: 5s
    start_period: 30s

services:
  # Exactly one: with two, both would answer each command.
  gateway:
    <<: *bot
    command: [start, --config, /etc/gpubot/gpubot.yaml, --role, gateway]
  worker:
    <<: *bot
    command: [start, --config, /etc/gpubot/gpubot.yaml, --role, worker]
  valkey:
    <<: *lasting
    image: valkey/valkey:9-alpine
    command: [valkey-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes: [valkey:/data]
    healthcheck:
      test: [CMD, valkey-cli, -e, ping]
      interval: 15s
      timeout: 5s
  sandbox:
    <<: *confined
    profiles: [sandbox]
    build: { context: ., dockerfile: deploy/Dockerfile, target: sandbox }
    # Valkey has no password, so the sandbox stays off its network.
    networks: [sandbox]
    # The same port inside and out, since the page prints its address and checks the Host header.
    ports:
      - 127.0.0.1:${GPUBOT_SANDBOX_PORT:-8765}:${GPUBOT_SANDBOX_PORT:-8765}
      - 127.0.0.1:${GPUBOT_SANDBOX_API_PORT:-8766}:${GPUBOT_SANDBOX_API_PORT:-8766}
    environment:
      GPUBOT_SANDBOX_API_LISTEN: 0.0.0.0:${GPUBOT_SANDBOX_API_PORT:-8766}
      GPUBOT_SANDBOX_LISTEN: 0.0.0.0:${GPUBOT_SANDBOX_PORT:-8765}
    healthcheck:
      # The page listens once everything is up. Without the token, any answer will do.
      test: [CMD, node, -e, "fetch('http://127.0.0.1:${GPUBOT_SANDBOX_PORT:-8765}').then(() => process.exit())"]
      interval: 15s
      timeout: 5s
      start_period: 2m

networks:
  sandbox:

volumes:
  valkey:
