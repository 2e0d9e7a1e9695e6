# Build from the repository's root: docker build -f deploy/Dockerfile .
# Debian rather than Alpine, since the sandbox's programs from conda-forge need glibc.
FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# The files keep the modes of the checkout, which a strict umask hides from user 1000.
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && chmod -R a+rX package.json bin deploy src

FROM node:24-slim AS app
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/bin bin
COPY --from=build /app/deploy deploy
COPY --from=build /app/dist dist
ENV NODE_ENV=production
USER 1000:1000
ENTRYPOINT ["node", "/app/bin/gpubot.js"]

FROM mambaorg/micromamba:2 AS micromamba

FROM node:24-slim AS programs
WORKDIR /app
COPY --from=micromamba /bin/micromamba /usr/local/bin/
COPY --from=micromamba /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY bin/lib/programs.js programs.mjs
ENV GPUBOT_CACHE=/opt/gpubot
RUN node -e 'import("./programs.mjs").then((m) => process.exit(m.ensurePrograms(m.SANDBOX_PROGRAMS).length))' \
  && chmod -R a+rX "$GPUBOT_CACHE"

FROM app AS sandbox
COPY --from=programs /opt/gpubot /opt/gpubot
COPY --from=build /app/src/sandbox/page src/sandbox/page
COPY --from=build /app/src/sandbox/sample-cluster.yaml src/sandbox/
ENV GPUBOT_CACHE=/opt/gpubot
CMD ["sandbox"]

# Last, so that it is what a build without --target makes.
FROM app AS bot
CMD ["start", "--config", "/etc/gpubot/gpubot.yaml"]
