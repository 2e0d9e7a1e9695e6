// Logs written for the tests, in the shapes that these programs print.

const lines = (count, lineOf) => Array.from({ length: count }, (_, index) => lineOf(index + 1)).join("\n");
export const steps = (count = 5) => lines(count, (step) => `step ${step} loss ${(3 / step).toFixed(3)}`);
const prefixed = (prefix, text) => text.replaceAll(/^/gm, prefix);

export const traceback = (error) => `Traceback (most recent call last):
  File "/app/train.py", line 31, in <module>
    main()
  File "/app/train.py", line 20, in main
    raise AssertionError("Torch not compiled with CUDA enabled")
${error}`;

export const torchrunEnd = (
  exitCode = 1,
) => `W0302 14:00:21.118000 1 torch/distributed/elastic/multiprocessing/api.py:900] Sending process 68 closing signal SIGTERM
E0302 14:00:21.533000 1 torch/distributed/elastic/multiprocessing/api.py:874] failed (exitcode: ${exitCode}) local_rank: 1 (pid: 69) of binary: /usr/bin/python
${traceback("torch.distributed.elastic.multiprocessing.errors.ChildFailedError: ")}
============================================================
train.py FAILED
------------------------------------------------------------
Root Cause (first observed failure):
[0]:
  rank      : 1 (local_rank: 1)
  exitcode  : ${exitCode} (pid: 69)
  error_file: <N/A>
============================================================`;

const PEER_GONE = "RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4321";

/** Each takes an exception's line, and returns the end of a log in which that exception was fatal. */
export const WRAPPED = {
  python: traceback,
  "a direct cause": (error) =>
    `${traceback(error)}\n\nThe above exception was the direct cause of the following exception:\n\n${traceback("RuntimeError: training stopped")}`,
  "a handler": (error) =>
    `${traceback("ModuleNotFoundError: No module named 'apex'")}\n\nDuring handling of the above exception, another exception occurred:\n\n${traceback(error)}`,
  "python -m, whose buffer is flushed last": (error) =>
    `${traceback(error).replace('/app/train.py", line 31, in <module>', '<frozen runpy>", line 198, in _run_module_as_main')}\n${steps(30)}`,
  torchrun: (error) => `${prefixed("[rank1]: ", traceback(error))}
step 6 loss 0.5
${prefixed("[rank0]: ", traceback(PEER_GONE))}
[rank0]:[W302 14:00:20.1 ProcessGroupNCCL.cpp:1496] Warning: WARNING: destroy_process_group() was not called before program exit
${torchrunEnd()}`,
  "torchrun, with two ranks' lines mixed": (error) =>
    `${traceback(error).replaceAll(/^.*$/gm, "[rank0]: $&\n[rank1]: $&")}\n${torchrunEnd()}`,
  accelerate: (error) =>
    `${traceback(error)}\n${traceback("subprocess.CalledProcessError: Command '['python', 'train.py']' returned non-zero exit status 1.")}`,
  DeepSpeed: (error) =>
    prefixed(
      "worker-1: ",
      `${traceback(error)}
[2026-03-02 14:00:21,101] [INFO] [launch.py:319:sigkill_handler] Killing subprocess 68
[2026-03-02 14:00:21,102] [ERROR] [launch.py:325:sigkill_handler] ['python', 'train.py'] exits with return code = 1`,
    ),
  mpirun: (error) => `${prefixed("[1,0]<stderr>:", traceback(error))}
--------------------------------------------------------------------------
Primary job  terminated normally, but 1 process returned
a non-zero exit code. Per user-direction, the job has been aborted.
--------------------------------------------------------------------------
mpirun detected that one or more processes exited with non-zero status, thus causing`,
  vLLM: (
    error,
  ) => `${prefixed("\u001b[1;36m(VllmWorker TP1 pid=300)\u001b[0;0m ERROR 03-02 14:00:41 [multiproc_executor.py:559] ", `WorkerProc failed to start.\n${traceback(error)}`)}
(VllmWorker TP0 pid=299) INFO 03-02 14:00:41 [multiproc_executor.py:520] Parent process exited, terminating worker
${prefixed("(EngineCore_0 pid=271) ERROR 03-02 14:00:44 [core.py:700] ", `EngineCore failed to start.\n${traceback("Exception: WorkerProc initialization failed due to an exception in a background process.")}`)}
(EngineCore_0 pid=271) Process EngineCore_0:
${prefixed("(APIServer pid=1) ", traceback("RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {}"))}
/usr/lib/python3.12/multiprocessing/resource_tracker.py:279: UserWarning: resource_tracker: There appear to be 1 leaked shared_memory objects`,
  Ray: (error) => `${traceback("ray.exceptions.RayTaskError(RuntimeError): ray::train() (pid=412, ip=10.0.0.7)")}
  File "/app/train.py", line 12, in train
    model(batch)
${error}
2026-03-02 14:00:21,101\tERR cli.py:68 -- Job 'raysubmit_1' failed
2026-03-02 14:00:21,102\tINFO cli.py:83 -- Status message: Job entrypoint command failed with exit code 1`,
  "a data loader": (error) =>
    `${traceback("RuntimeError: Caught RuntimeError in DataLoader worker process 0.")}\nOriginal ${traceback(error)}`,
  "an exception group": (error) =>
    `  + Exception Group Traceback (most recent call last):
  |   File "/app/train.py", line 31, in <module>
  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
  +-+---------------- 1 ----------------
${prefixed("    | ", traceback(error))}
    +------------------------------------`,
  "wandb, and an error at exit": (error) => `${traceback(error)}
${lines(70, (step) => `wandb: epoch ${step}`)}
Exception ignored in: <function Pool.__del__ at 0x7f>
${traceback("OSError: [Errno 9] Bad file descriptor")}`,
};

const TENSORFLOW_IMPORT = `2026-03-02 14:00:00.1: I external/local_xla/xla/tsl/cuda/cudart_stub.cc:32] Could not find cuda drivers on your machine, GPU will not be used.
2026-03-02 14:00:00.2: E external/local_xla/xla/stream_executor/cuda/cuda_fft.cc:477] Unable to register cuFFT factory: Attempting to register factory for plugin cuFFT when one has already been registered
2026-03-02 14:00:00.3: W tensorflow/compiler/tf2tensorrt/utils/py_utils.cc:38] TF-TRT Warning: Could not find TensorRT`;

/** In each of these the GPU is used, or nothing says otherwise. */
export const HEALTHY = {
  "PyTorch, which halves its batch": `Using device: cuda
${traceback("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB")}
retrying with batch size 32`,
  "PyTorch, which logs a bad sample and goes on": `${traceback("OSError: image file is truncated")}\n${steps()}`,
  "PyTorch, with no checkpoint to resume": `FileNotFoundError: [Errno 2] No such file or directory: '/ckpt/last.pt'\nstarting afresh\n${steps()}`,
  Lightning: `GPU available: True (cuda), used: True
TPU available: False, using: 0 TPU cores
UserWarning: Can't initialize NVML
LOCAL_RANK: 0 - CUDA_VISIBLE_DEVICES: [0]
Epoch 0: 100%|##########| 1500/1500 [02:10<00:00, 11.5it/s, v_num=0]`,
  "Transformers, with TensorFlow installed": `${TENSORFLOW_IMPORT}
2026-03-02 14:00:01.1: W tensorflow/core/common_runtime/gpu/gpu_device.cc:2343] Cannot dlopen some GPU libraries.
Skipping registering GPU devices...
Loading checkpoint shards: 100%|##########| 2/2 [00:04<00:00,  2.1s/it]
{'loss': 1.92, 'learning_rate': 0.0002, 'epoch': 0.1}`,
  "a program that only imports TensorFlow": `${TENSORFLOW_IMPORT}\n${steps()}`,
  "the Hub, which retries": `HTTP Error 429 thrown while requesting HEAD https://huggingface.co/org/model/resolve/main/config.json
Retrying in 1s [Retry 1/5].
Could not cache non-existence of file. Will ignore error and continue. Error: [Errno 30] Read-only file system: '/models/.no_exist'
Device set to use cuda:0
${steps()}`,
  "a helper model on the CPU": `Device set to use cpu\nDevice set to use cuda:0\n${steps()}`,
  "a program that prepares its data on the CPU": `Tokenizing, running on CPU with 8 workers\nloading weights with map_location=cpu\n${steps()}`,
  TensorFlow: `${TENSORFLOW_IMPORT}
I0000 00:00:1.1 1 gpu_device.cc:2022] Created device /job:localhost/replica:0/task:0/device:GPU:0 with 20750 MB memory
2026-03-02 14:00:09.1: W external/local_xla/xla/tsl/framework/bfc_allocator.cc:306] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB
Epoch 1/5
938/938 - 4s - 4ms/step - loss: 0.21`,
  JAX: `INFO:jax._src.xla_bridge:Unable to initialize backend 'rocm': module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig'
INFO:jax._src.xla_bridge:Unable to initialize backend 'tpu': INTERNAL: Failed to open libtpu.so: libtpu.so: cannot open shared object file: No such file or directory
2026-03-02 14:00:00.1: E external/xla/xla/stream_executor/cuda/cuda_driver.cc:1020] failed to allocate 16.5GiB from device: CUDA_ERROR_OUT_OF_MEMORY: out of memory
${steps()}`,
  vLLM: `INFO 03-02 14:00:02 [__init__.py:241] Automatically detected platform cuda.
WARNING 03-02 14:00:03 [config.py:3392] Your device 'Tesla T4' (with compute capability 7.5) doesn't support torch.bfloat16. Falling back to torch.float16 for compatibility.
ERROR 03-02 14:00:04 [fa_utils.py:57] Cannot use FA version 2 is not supported due to FA2 is only supported on devices with compute capability >= 8
${prefixed("WARNING 03-02 14:00:05 [import_utils.py:40] ", traceback("ModuleNotFoundError: No module named 'deep_gemm'"))}
INFO 03-02 14:00:30 [kv_cache_utils.py:849] GPU KV cache size: 30,384 tokens
INFO:     Application startup complete.
${prefixed("ERROR 03-02 14:01:00 [serving_chat.py:222] ", traceback("ValueError: This model's maximum context length is 4096 tokens."))}
INFO:     10.0.0.9:5100 - "POST /v1/chat/completions HTTP/1.1" 200 OK
INFO:     10.0.0.9:5101 - "POST /v1/chat/completions HTTP/1.1" 200 OK`,
  "torchrun and NCCL": `[W302 14:00:07.101 socket.cpp:755] [c10d] The IPv6 network addresses of (it-0.gone, 29500) cannot be retrieved (gai error: -2 - Name or service not known).
[W302 14:00:08.101 socket.cpp:697] [c10d] The client socket has failed to connect to [localhost]:29500 (errno: 99 - Cannot assign requested address).
it:68:68 [0] NCCL INFO NET/Plugin: Plugin load returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory
it:68:68 [0] misc/ibvwrap.cc:94 NCCL WARN Call to ibv_open_device failed
it:68:68 [0] NCCL INFO comm 0x55 rank 0 nranks 2 cudaDev 0 - Init COMPLETE
${steps()}`,
  DeepSpeed: `[2026-03-02 14:00:00,101] [INFO] [real_accelerator.py:222:get_accelerator] Setting ds_accelerator to cuda (auto detect)
df: /root/.triton/autotune: No such file or directory
/usr/bin/ld: cannot find -laio: No such file or directory
collect2: error: ld returned 1 exit status
[2026-03-02 14:00:09,101] [INFO] [loss_scaler.py:190:update_scale] [deepspeed] OVERFLOW! Rank 0 Skipping step.
${steps()}`,
  "bitsandbytes and flash-attn": `WARNING: flash_attn is not installed (No module named 'flash_attn'), using sdpa
UserWarning: Failed to load image Python extension: 'libjpeg.so.9: cannot open shared object file: No such file or directory'
UserWarning: MatMul8bitLt: inputs will be cast from torch.float32 to float16 during quantization
${steps()}`,
  Ray: `2026-03-02 14:00:00,101\tWARNING services.py:2022 -- WARNING: The object store is using /tmp instead of /dev/shm because /dev/shm has only 67108864 bytes available.
(autoscaler +6s) Error: No available node types can fulfill resource request {'GPU': 1.0}.
(autoscaler +66s) Resized to 8 CPUs, 1 GPUs.
(raylet) 1 Workers (tasks / actors) killed due to memory pressure (OOM), 0 Workers crashed due to other reasons
${prefixed("(train pid=412) ", steps())}`,
  Triton: `W0302 14:00:00.101 1 metrics.cc:631] Unable to get power limit for GPU 0. Status:Success, value:0.000000
I0302 14:00:01.101 1 server.cc:676]
| resnet | 1       | READY  |
I0302 14:00:01.201 1 grpc_server.cc:2558] Started GRPCInferenceService at 0.0.0.0:8001`,
  Ollama: `Couldn't find '/root/.ollama/id_ed25519'. Generating new private key.
time=2026-03-02T14:00:00Z level=INFO source=amd_linux.go:402 msg="no compatible amdgpu devices detected"
time=2026-03-02T14:00:00Z level=INFO source=types.go:130 msg="inference compute" id=GPU-1 library=cuda name="NVIDIA L4"
load_tensors: offloaded 33/33 layers to GPU
[GIN] 2026/03/02 - 14:01:00 | 200 |  1.2s | 10.0.0.9 | POST "/api/chat"`,
  "pip and a shell": `bash: line 1: nvidia-smi: command not found
WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError(Temporary failure in name resolution)': /simple/tqdm/
ERROR: pip's dependency resolver does not currently take into account all the packages that are installed.
mkdir: cannot create directory '/.cache': Permission denied
Successfully installed tqdm-4.67.1
${steps()}`,
  "vLLM, which probes for other platforms": `WARNING 03-02 14:00:00 [cuda.py:45] Failed to import from vllm._qutlass_C: ModuleNotFoundError("No module named 'vllm._qutlass_C'")
DEBUG 03-02 14:00:01 [platforms/__init__.py:126] ROCm platform is not available because: No module named 'amdsmi'
INFO 03-02 14:00:09 [model_runner.py:1442] If out-of-memory error occurs during cudagraph capture, consider decreasing \`gpu_memory_utilization\``,
  SGLang: `[2026-03-02 14:00:00] Fail to set RLIMIT_NOFILE: current limit exceeds maximum limit
[2026-03-02 14:00:09 TP0] Capture cuda graph begin. This can take up to several minutes.`,
  TGI: `2026-03-02T14:00:00.017293Z  WARN shard-manager: text_generation_launcher: Could not import Flash Attention enabled models
2026-03-02T14:00:09.724926Z  INFO text_generation_router: router/src/main.rs:210: Warming up model`,
  "MPI, on a node without InfiniBand": `[1668693503.4] [it:68:0] ib_log.c:246  UCX  ERROR mlx5_0: ibv_create_cq() failed: Cannot allocate memory. Please set max locked memory (ulimit -l) to 'unlimited'
libibverbs: Warning: couldn't open config directory '/etc/libibverbs.d'.
it:68:68 [0] misc/cudawrap.cc:36 NCCL WARN Cuda failure 3 'initialization error'
warning: Cuda API error detected: cudaDeviceEnablePeerAccess returned (0x2c0)`,
  "HAMi, after PyTorch freed its cache": `[HAMI-core ERROR (pid:1 thread=1 allocator.c:53)]: Device 0 OOM 4462739456 / 4194304000
sh: ps: command not found
${steps()}`,
  "Spark, which runs a task again": `26/03/02 14:00:00 WARN TaskSetManager: Lost task 0.0
java.io.IOException: fetch failed
Caused by: java.io.FileNotFoundException: /tmp/a (Too many open files)
${steps()}`,
  "llama.cpp, without pinned memory": `ggml_cuda_host_malloc: failed to allocate 1900.00 MiB of pinned memory: invalid argument
load_tensors: CUDA0 model buffer size = 4403.49 MiB`,
  "mpirun, with a read-only home": `Failed to add the host to the list of known hosts (/root/.ssh/known_hosts).\n${steps()}`,
  "a CUDA program":
    "Device 0: Tesla T4\ncudaMalloc of 32 GiB: out of memory, falling back to 8 GiB\nmax error: 0.000000\nPASSED",
};
