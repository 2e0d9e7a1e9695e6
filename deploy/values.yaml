# Required, with its tag. No image is published: build deploy/Dockerfile and push it where the cluster can pull.
image: ""
imagePullPolicy: ""
# Names of Secrets.
imagePullSecrets: []

# Required: the keys of gpubot.yaml with every id in quotes, or the whole file with --set-file settings=gpubot.yaml.
settings:

# With `guild` in the settings, one of the two is required.
discord:
  # A Secret with the key DISCORD_TOKEN and, optionally, GPUBOT_SECRET_KEY.
  existingSecret: ""
  token: ""

# With `slack` in the settings, either the Secret or both tokens are required.
slack:
  # A Secret with the keys SLACK_BOT_TOKEN, SLACK_APP_TOKEN and, optionally, GPUBOT_SECRET_KEY.
  existingSecret: ""
  botToken: ""
  appToken: ""

# A Secret whose keys become files beside the settings, in /etc/gpubot, for groups that have a `kubeconfig`.
kubeconfigSecret: ""

# These expose the HTTP API, which is off unless the settings have `api`. docs/deploy.md has examples.
api:
  # A Secret of type kubernetes.io/tls. The gateway gets it as tls/tls.crt and tls/tls.key, and the Ingress uses it too.
  tlsSecret: ""
  service:
    type: ClusterIP
    # 0 means 443, or 80 with `tls: none`.
    port: 0
    # For a NodePort; 0 lets Kubernetes choose.
    nodePort: 0
    annotations: {}
  ingress:
    # Its host is that of `api.url` in the settings.
    enabled: false
    className: ""
    # Added to, or in place of, those that let large copies and long sockets through ingress-nginx.
    annotations: {}
  # The peers of a NetworkPolicy, which alone may then reach the API. Required if the settings have `tls: none`.
  allowFrom: []

# There is always exactly one gateway.
workers: 1

rbac:
  # What `gpubot rbac` prints, for the account gpubot in the release's namespace.
  create: true
  # With admission-policy.yaml, which needs Kubernetes 1.30.
  policy: true
  # With rbac-doctor.yaml.
  doctor: false
  # The account that the pods use when `create` is false.
  existingAccount: gpubot

valkey:
  # With either of these, the chart brings no Valkey. The Secret has the key REDIS_URL.
  url: ""
  existingSecret: ""

  image: valkey/valkey:9-alpine
  # Made at the first install and kept. Set it if you render with `helm template`, which would make a new one each time.
  password: ""
  storage: 2Gi
  storageClass: ""
  resources:
    requests: { cpu: 50m, memory: 128Mi }

# Further variables for the bot, such as LOG_LEVEL.
env: {}
# For the gateway and for each worker. Memory grows with the cluster, so there is no limit.
resources:
  requests: { cpu: 100m, memory: 256Mi }
# For the bot's pods, which serve /metrics on port 9090.
podAnnotations: {}

# For all pods, Valkey's too.
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
