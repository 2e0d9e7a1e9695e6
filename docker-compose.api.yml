# Publishes the HTTP API, for settings with `listen: 0.0.0.0:8443` under `api`. To use it, put this in .env:
#   COMPOSE_FILE=docker-compose.yml:docker-compose.api.yml
services:
  gateway:
    # Loopback is for a proxy on this machine. Once the settings name a certificate, set GPUBOT_API_PUBLISH=0.0.0.0:443.
    ports: ["${GPUBOT_API_PUBLISH:-127.0.0.1:8443}:8443"]
    # A mounted folder shows a renewed certificate, which a mounted file would not.
    volumes: ["./tls:/etc/gpubot/tls:ro"]
