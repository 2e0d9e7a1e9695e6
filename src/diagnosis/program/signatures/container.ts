/** These failures come from what the container was given: its command, memory, variables, user and disks. */
export const CONTAINER = {
  "image-arch": [[/exec format error/i, "exec /app/hasher: exec format error"]],
  "old-cpu": [
    [
      /(^|\d |error: )Illegal instruction|failed \(exitcode: -4\)|shutdown with signal 4\b/,
      "Illegal instruction (core dumped)",
    ],
  ],
  "line-ends": [
    [/^exec (?<name>\S+): no such file/, "exec /app/start.sh: no such file or directory"],
    [
      /exec user process caused:? "?no such file/,
      "standard_init_linux.go:228: exec user process caused: no such file or directory",
    ],
    [
      /(?<name>[^\s:]{1,200}): (\S+: bad interpreter|cannot execute: required file not found)/,
      "bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory",
    ],
    [/\\r['’]: (command not found|No such file)/, "run.sh: line 2: $'\\r': command not found"],
    [/^: invalid option|set: Illegal option -$/, "run.sh: 2: set: Illegal option -"],
  ],
  "no-script": [
    [
      /can't open file '(?<name>[^']+)': \[Errno 2\]/,
      "python: can't open file '/app/train.py': [Errno 2] No such file or directory",
    ],
    [/sh: 0: (cannot|Can't) open (?<name>[^\s:]+)/, "sh: 0: cannot open run.sh: No such file"],
  ],
  "no-command": [
    [
      /(sh|line \d+|: \d+): (exec: )?(?<name>[^\s:]+): (command )?not found$/,
      "bash: line 1: torchrun: command not found",
    ],
  ],
  "shm-too-small": [
    [
      /(insufficient|out of) shared memory|killed by signal: Bus error/i,
      "RuntimeError: DataLoader worker (pid 41) is killed by signal: Bus error.",
    ],
    [
      /(\/dev\/shm|\/torch_\d).{0,80}No space left|No space left.{0,80}\/dev\/shm/,
      "RuntimeError: unable to write to file </torch_18_37>: No space left on device (28)",
    ],
    [
      /shared memory segment (\/dev\/shm|nccl-shm)|failed to extend \/dev\/shm/,
      "Error while creating shared memory segment /dev/shm/nccl-Qp3xTa (size 9637888)",
    ],
    [/unable to allocate shared memory/, "RuntimeError: unable to allocate shared memory(shm) for file </torch_1_2_0>"],
    [
      /Failed to increase the shared memory pool|Unable to initialize shared memory key/,
      "E0110 21:30:54.9 1 model_lifecycle.cc:626] failed to load 'a' version 1: Failed to increase the shared memory pool size",
    ],
    [
      /object store size.{0,40}exceeds \/dev\/shm size/,
      "ValueError: The configured object store size (20.0 GB) exceeds /dev/shm size (0.06 GB).",
    ],
    [
      /failed \(exitcode: -7\)|return code = -7\b|^Bus error|Fatal Python error: Bus error/,
      "E1229 09:14:21.5 1 api.py:874] failed (exitcode: -7) local_rank: 0 (pid: 69)",
    ],
  ],
  "out-of-memory": [
    [/unable to allocate CPU buffer/, "llama_model_load: error loading model: unable to allocate CPU buffer"],
    [/^Killed$|\d Killed\b/, "run.sh: line 4:    12 Killed                  python train.py"],
    [
      /failed \(exitcode: -9\)|return code = -9\b|shutdown with signal 9\b|core proc\(s\): .{0,40}-9\}/,
      "E1229 09:14:21.5 1 api.py:874] failed (exitcode: -9) local_rank: 0 (pid: 69)",
    ],
    [
      /(killed by signal: Killed|died with <Signals\.SIGKILL|terminated with signal SIGKILL)/,
      "RuntimeError: DataLoader worker (pid 41) is killed by signal: Killed.",
    ],
    [
      /killed due to (the node running low on memory|memory pressure)/,
      "ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.",
    ],
    [
      /DefaultCPUAllocator: (can't allocate|not enough) memory/,
      "RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 68719476736 bytes.",
    ],
    [
      /^MemoryError|_ArrayMemoryError|std::bad_alloc$|\[Errno 12\]/,
      "numpy._core._exceptions._ArrayMemoryError: Unable to allocate 74.5 GiB for an array",
    ],
    [
      /model requires more system memory/,
      "Error: model requires more system memory (40.2 GiB) than is available (15.1 GiB)",
    ],
  ],
  "open-files": [[/Too many open files|received 0 items of ancdata/, "RuntimeError: received 0 items of ancdata"]],
  "locked-memory": [
    [
      /Call to ibv_(reg_mr|create_cq|create_qp)\w* failed.{0,20}Cannot allocate memory/,
      "NCCL WARN Call to ibv_reg_mr_iova2 failed with error Cannot allocate memory",
    ],
  ],
  "service-variable": [
    [
      /\b(?<name>[A-Z][A-Z\d_]{0,60}_PORT)\b.{0,80}tcp:\/\/\d/,
      "ValueError: VLLM_PORT 'tcp://10.43.12.7:8000' appears to be a URI.",
    ],
    [
      /(invalid|valid integer|integer value|parse|parsing|cast).{0,80}tcp:\/\/\d/i,
      "ValueError: invalid literal for int() with base 10: 'tcp://10.43.12.7:8000'",
    ],
    [
      /tcp:\/\/\d[\d.:]{8,22}.{0,30}(not a valid|too many colons)|'tcp' is not a valid port/,
      "Error: listen tcp: address tcp://10.43.12.7:8000: too many colons in address",
    ],
  ],
  "no-user": [
    [/getpwuid\(\): uid not found/, "KeyError: 'getpwuid(): uid not found: 1000'"],
    [/No username set in the environment/, "OSError: No username set in the environment"],
  ],
  "no-home": [
    [/Could not determine home directory|\$HOME is not defined/, "RuntimeError: Could not determine home directory."],
    [
      /cannot cache function.{0,80}no locator available/,
      "RuntimeError: cannot cache function '__o_fold': no locator available for file 'a.py'",
    ],
  ],
  "disk-full": [
    [
      /\[Errno (28|122)\][^:]{1,40}(: '(?<name>[^']+)')?/,
      "OSError: [Errno 28] No space left on device: '/data/last.pt'",
    ],
    [
      /(?<name>(?<![^\s'‘])\/[^\s:'’]{1,200})['’]?: (no space left on device|disk quota exceeded)/i,
      "Error: write /data/blobs/sha256-1a: no space left on device",
    ],
    [
      /PytorchStreamWriter failed writing|unexpected pos \d+ vs \d+/,
      "RuntimeError: [enforce fail at inline_container.cc:626] . unexpected pos 704 vs 598",
    ],
    [
      /No space left on device|Disk quota exceeded|Not enough (free )?disk space/i,
      "safetensors_rust.SafetensorError: Error while serializing: No space left on device (os error 28)",
    ],
  ],
  "read-only": [
    [
      /\[Errno 30\] Read-only file system(: '(?<name>[^']+)')?/,
      "OSError: [Errno 30] Read-only file system: '/data/out'",
    ],
    [
      /(?<name>(?<![^\s'‘])\/[^\s:'’]{1,200})['’]?: read-only file system$/i,
      "mkdir: cannot create directory '/data/out': Read-only file system",
    ],
    [
      /No usable temporary directory found in \['(?<name>[^']+)/,
      "FileNotFoundError: [Errno 2] No usable temporary directory found in ['/tmp', '/var/tmp']",
    ],
  ],
  "open-key": [[/Load key "(?<name>[^"]+)": bad permissions/, 'Load key "/root/.ssh/id_rsa": bad permissions']],
  "permission-denied": [
    [/\[Errno 13\] Permission denied: '(?<name>[^']+)'/, "PermissionError: [Errno 13] Permission denied: '/data/out'"],
    [
      /PermissionError at (?<name>\S+) when downloading/,
      "OSError: PermissionError at /.cache when downloading org/model.",
    ],
    [
      /(mkdir|open|cannot \w+( \w+){0,2}) ['‘]?(?<name>[^\s:'’]+)['’]?: permission denied/i,
      "Error: could not create directory mkdir /.ollama: permission denied",
    ],
  ],
} as const;
