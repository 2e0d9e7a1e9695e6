/** These failures come from what the program talks to: its other processes, or a server. */
export const NETWORK = {
  forbidden: [
    [
      /is forbidden: User \W{1,4}system:serviceaccount:\S{1,200} cannot \w/,
      'Error from server (Forbidden): pods is forbidden: User "system:serviceaccount:ours:default" cannot list resource "pods" in API group "" in the namespace "ours"',
    ],
    [
      /kubernetes\.client\.[\w.]{0,30}ApiException: Forbidden|403 Client Error: Forbidden for url: https:\/\/kubernetes[.:]/,
      "io.kubernetes.client.openapi.ApiException: Forbidden",
    ],
  ],
  "no-model-access": [
    [
      /not in the authorized list|is awaiting a review|enable access to public gated/,
      "Access to model org/model is restricted and you are not in the authorized list.",
    ],
  ],
  "no-token": [
    [/Make sure your token has the correct permissions/, "Make sure your token has the correct permissions."],
    [/gated repo|GatedRepoError|is a gated dataset/, "OSError: You are trying to access a gated repo."],
    [
      /LocalTokenNotFoundError|Token is required \(`token=True`\)/,
      "huggingface_hub.errors.LocalTokenNotFoundError: Token is required (`token=True`), but no token found.",
    ],
    [
      /Invalid user token|Invalid credentials in Authorization header|User Access Token .{0,80} is expired/,
      "requests.exceptions.HTTPError: Invalid user token.",
    ],
  ],
  "no-model": [
    [
      /(?<name>\S{1,200}) is not a local folder and is not a valid model identifier/,
      "OSError: org/modle is not a local folder and is not a valid model identifier",
    ],
    [
      /Repository Not Found for url|RepositoryNotFoundError|RevisionNotFoundError/,
      "huggingface_hub.errors.RepositoryNotFoundError: 404 Client Error.",
    ],
    [
      /Dataset '(?<name>[^']+)' doesn't exist on the Hub/,
      "datasets.exceptions.DatasetNotFoundError: Dataset 'org/data' doesn't exist on the Hub or cannot be accessed.",
    ],
    [/pull model manifest: file does not exist/, "Error: pull model manifest: file does not exist"],
  ],
  "no-credentials": [
    [/api_key not configured|No API key configured/, "wandb.errors.UsageError: api_key not configured (no-tty)."],
    [
      /Unable to locate credentials|InvalidAccessKeyId|SignatureDoesNotMatch|\(ExpiredToken\)|\(AccessDenied\)/,
      "botocore.exceptions.NoCredentialsError: Unable to locate credentials",
    ],
    [
      /DefaultCredentialsError/,
      "google.auth.exceptions.DefaultCredentialsError: Your default credentials were not found.",
    ],
    [/api_key client option must be set/, "openai.OpenAIError: The api_key client option must be set"],
    [
      /401 Client Error|HTTP Error 401|401 Unauthorized'/,
      "requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://example.com/a",
    ],
  ],
  "no-ollama": [
    [
      /could not connect to (a running )?ollama|ollama server not responding/i,
      "Error: could not connect to ollama app, is it running?",
    ],
  ],
  "no-ray": [[/Could not find any running Ray instance/, "ConnectionError: Could not find any running Ray instance."]],
  "port-in-use": [
    [
      /address already in use|EADDRINUSE/i,
      "torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. name: EADDRINUSE",
    ],
  ],
  "no-launcher": [
    [
      /environment variable (?<name>\w+) expected, but not set/,
      "ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set",
    ],
    [/KeyError: '(?<name>(LOCAL_)?RANK|WORLD_SIZE|MASTER_ADDR)'/, "KeyError: 'LOCAL_RANK'"],
  ],
  rendezvous: [
    [
      /client socket has timed out.{0,60}connect to \((?<name>[^,]+),/,
      "torch.distributed.DistNetworkError: The client socket has timed out after 900000ms while trying to connect to (a-0.b, 3389).",
    ],
    [
      /client socket has failed to connect to any network address of \((?<name>[^,]+),/,
      "RuntimeError: The client socket has failed to connect to any network address of (a-0.b, 29500).",
    ],
    [
      /network addresses of \((?<name>[^,]+), \d+\) cannot be retrieved/,
      "RuntimeError: The IPv6 network addresses of (a-0.b, 3389) cannot be retrieved (gai error: -2 - Name or service not known).",
    ],
    [
      /ssh: Could not resolve hostname (?<name>[^\s:]+)/,
      "ssh: Could not resolve hostname a-worker-0.a: Name or service not known",
    ],
    [
      /(Failed|Unable) to connect to GCS at (address )?(?<name>[^\s:]+):\d/,
      "ConnectionError: Failed to connect to GCS at address head-svc:6379 within 5 seconds.",
    ],
    [
      /RendezvousConnectionError/,
      "torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed.",
    ],
  ],
  "ssh-refused": [
    [
      /^(?!git@)\S{1,200}: Permission denied \(publickey/,
      "root@it-worker-1.it: Permission denied (publickey,password).",
    ],
  ],
  "peers-missing": [
    [
      /Timed out after \d+ seconds waiting for clients/,
      "torch.distributed.DistStoreError: Timed out after 901 seconds waiting for clients. 1/2 clients joined.",
    ],
    [/RendezvousTimeoutError/, "torch.distributed.elastic.rendezvous.api.RendezvousTimeoutError"],
    [
      /Timed out initializing process group in store based barrier/,
      "RuntimeError: Timed out initializing process group in store based barrier on rank: 0",
    ],
    [
      /DEADLINE_EXCEEDED: Barrier timed out/,
      "XlaRuntimeError: DEADLINE_EXCEEDED: Barrier timed out. Barrier_id: PjRT_Client_Connect",
    ],
  ],
  "peer-access": [
    [
      /peer access is not supported between these/,
      "Cuda failure 217 'peer access is not supported between these two devices'",
    ],
  ],
  "nccl-network": [
    [/no socket interface found|Unable to find address for: \w/, "Bootstrap : no socket interface found"],
    [
      /socket(StartConnect|PollConnect): [Cc]onnect/,
      "socketStartConnect: Connect to 10.0.0.2<45763> failed : Software caused connection abort",
    ],
    [/Call to ibv_\w+ failed|NET\/IB ?: Got completion/, "Call to ibv_modify_qp failed with error Invalid argument"],
    [/Gloo connectFullMesh failed/, "RuntimeError: Gloo connectFullMesh failed with Connection refused"],
  ],
  "ray-request": [
    [
      /No available node types can fulfill resource requests? (?<name>.{0,120}?\})/,
      "(autoscaler +6s) Error: No available node types can fulfill resource request {'CPU': 1.0, 'GPU': 2.0}.",
    ],
    [
      /No available node types can fulfill|Cannot provide a placement group of/,
      "ValueError: Cannot provide a placement group of placement_group_specs=[{'GPU': 1.0}] within 1800 seconds.",
    ],
  ],
  "rate-limited": [
    [
      /429 Client Error|HTTP Error 429/,
      "huggingface_hub.errors.HfHubHTTPError: 429 Client Error: Too Many Requests for url",
    ],
  ],
  certificate: [
    [
      /CERTIFICATE_VERIFY_FAILED|x509: certificate signed by unknown/,
      "ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed",
    ],
  ],
  offline: [
    [
      /outgoing traffic has been disabled|OfflineModeIsEnabled/,
      "huggingface_hub.errors.LocalEntryNotFoundError: Cannot find the requested files in the disk cache and outgoing traffic has been disabled.",
    ],
  ],
  unreachable: [
    [
      /"https?:\/\/(?<name>[\w.-]+)[^"]{0,300}": .{0,80}(TLS handshake timeout|i\/o timeout)/,
      'Error: pull model manifest: Get "https://example.com/v2/a": net/http: TLS handshake timeout',
    ],
    [
      /couldn't connect to '(?<name>[^']+)'/,
      "OSError: We couldn't connect to 'https://huggingface.co' to load the files",
    ],
    [
      /ConnectionPool\(host='(?<name>[^']+)', port=\d+\): (Max retries exceeded|Read timed out)/,
      "requests.exceptions.ConnectionError: HTTPSConnectionPool(host='example.com', port=443): Max retries exceeded with url: /a",
    ],
    [
      /(Could not resolve host:|unable to resolve host address|dial tcp: lookup) ['‘]?(?<name>[\w.-]+)/,
      "curl: (6) Could not resolve host: example.com",
    ],
    [
      /Temporary failure in name resolution|Name or service not known|Network is unreachable/,
      "urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>",
    ],
  ],
  "fast-download": [
    [
      /while downloading using `hf_transfer`|CAS service error/,
      "RuntimeError: An error occurred while downloading using `hf_transfer`.",
    ],
  ],
} as const;
