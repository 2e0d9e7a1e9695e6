import { type Cause, type Row, rowsOf, SIGNATURES } from "./index.ts";

// These rows match what a program prints and then goes on.

/** A program prints these as it falls back to the CPU. Those that give the reason come first. */
export const FALLBACKS = rowsOf({
  "driver-mismatch": [
    [
      /CUDA initialization: .{0,200}(driver on your system is too old|Error 80[34])/,
      "UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11040).",
    ],
    [/(driver|CUDA) (version )?(is )?too old/, 'level=WARN source=gpu.go:560 msg="CUDA driver too old" version=11.2'],
  ],
  "old-or-no-driver": [
    [
      /ggml_cuda_init: .{0,40}driver version is insufficient/,
      "ggml_cuda_init: failed to initialize CUDA: CUDA driver version is insufficient for CUDA runtime version",
    ],
  ],
  // JAX goes on to say that its CUDA build is not installed, although it is.
  "jax-libraries": [
    [/Unable to load (?<name>cu[A-Z]\w+)\. Is it installed/, "RuntimeError: Unable to load cuSPARSE. Is it installed?"],
  ],
  "cpu-build": [
    [
      /CUDA-enabled (?<name>jax)lib is not installed/,
      "WARNING:jax._src.xla_bridge:791: An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.",
    ],
    [
      /'CUDA(?<name>ExecutionProvider)' is not in available provider names/,
      "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.",
    ],
    [
      /(?<name>\btorch)[ :=-]{1,3}(version:? )?\d[\d.]{1,10}\+cpu/i,
      "Ultralytics 8.3.0 Python-3.11.9 torch-2.4.1+cpu CPU (Intel Xeon)",
    ],
    [
      /not compiled with GPU offload support/,
      "warning: not compiled with GPU offload support, --gpu-layers option will be ignored",
    ],
    [/(?<name>XGBoost) is not compiled with CUDA support/, "WARNING: XGBoost is not compiled with CUDA support."],
  ],
  "no-library": [
    [
      /Failed to load library libonnxruntime_providers_cuda\.so with error: (?<name>lib(?!cuda\.)[\w.]+)/,
      "[E:onnxruntime:Default] Failed to load library libonnxruntime_providers_cuda.so with error: libcudnn.so.9: cannot open shared object file",
    ],
    [
      /Failed to create CUDAExecutionProvider/,
      "[W:onnxruntime:Default] Failed to create CUDAExecutionProvider. Require cuDNN 9.* and CUDA 12.*.",
    ],
  ],
  "gpu-unused": [
    [/GPU available: True.{0,10}, used: False|GPU available but not used/, "GPU available: True (cuda), used: False"],
    [
      /but no `device` argument is passed/,
      "Hardware accelerator e.g. GPU is available in the environment, but no `device` argument is passed to the `Pipeline` object.",
    ],
    [/offloaded 0\/\d+ layers to GPU/, "load_tensors: offloaded 0/33 layers to GPU"],
  ],
  "on-cpu": [
    [/GPU available: False/, "GPU available: False, used: False"],
    [
      /CUDA initialization: /,
      "UserWarning: CUDA initialization: CUDA unknown error - this may be due to an incorrectly set up environment",
    ],
    [
      /but no accelerator is found|device_type of 'cuda', but CUDA is not available/,
      "UserWarning: 'pin_memory' argument is set as true but no accelerator is found",
    ],
    [/No GPU\/TPU found, falling back to CPU/, "WARNING:absl:No GPU/TPU found, falling back to CPU."],
    [
      /inference compute.{0,40}library=cpu|no compatible GPUs were discovered/,
      'level=INFO source=types.go:71 msg="inference compute" id=0 library=cpu',
    ],
    [
      /ggml_cuda_init: failed to initialize CUDA/,
      "ggml_cuda_init: failed to initialize CUDA: no CUDA-capable device is detected",
    ],
    [/no usable GPU found/, "warning: no usable GPU found, --gpu-layers option will be ignored"],
    [
      /No visible GPU is found|Device is changed from GPU to CPU/,
      "WARNING: No visible GPU is found, setting device to CPU.",
    ],
    [/FP16 is not supported on CPU/, "UserWarning: FP16 is not supported on CPU; using FP32 instead"],
    [
      /Setting (ds_)?accelerator to cpu/i,
      "[INFO] [real_accelerator.py:222:get_accelerator] Setting ds_accelerator to cpu (auto detect)",
    ],
    [
      /(CUDA|GPU) (is )?(not available|unavailable|not found).{0,30}\bCPU\b/i,
      "CUDA is not available, falling back to CPU",
    ],
    [
      /(cuda(\.is_| is | |_)available(\(\))?[:=]? ?False|Num GPUs Available: {1,2}0)\b/i,
      "torch.cuda.is_available(): False",
    ],
  ],
  "cpu-named": [
    [
      /(using device|\bdevice ?[:=]|device set to use|pytorch device(_name)?|(training|running) on( device)?):? ?cpu(?![\w-])(?! [a-z]+\b(?![:=]))/i,
      "Using device: cpu",
    ],
    [/using cpu device/i, "Using cpu device"],
  ],
});

/** TensorFlow prints these when it looks for a GPU. They are harmless if PyTorch does the work. */
export const TENSORFLOW_FALLBACKS = rowsOf({
  "on-cpu": [
    [
      /failed call to cuInit/,
      "2026-03-02 14:00:00.1: E external/local_xla/xla/stream_executor/cuda/cuda_driver.cc:152] failed call to cuInit: UNKNOWN ERROR (303)",
    ],
  ],
  "no-library": [
    [/Skipping registering GPU devices|Cannot dlopen some GPU libraries/, "Skipping registering GPU devices..."],
  ],
});

/** These say nothing is wrong by themselves, but decide what the other lines mean. */
export const CONTEXT = rowsOf({
  "gpu-used": [
    [
      /GPU available: True.{0,10}, used: True|LOCAL_RANK: \d+ - CUDA_VISIBLE_DEVICES/,
      "GPU available: True (cuda), used: True",
    ],
    [
      /Created (TensorFlow )?device \S{0,60}GPU:\d|Loaded cuDNN version/,
      "I0000 00:00:1.1 1 gpu_device.cc:2022] Created device /job:localhost/replica:0/task:0/device:GPU:0 with 20750 MB memory",
    ],
    [/cuda(\.is_| is | |_)available(\(\))?[:=]? ?True|Num GPUs Available: {1,2}[1-9]/i, "CUDA available: True"],
    [/library=(cuda|rocm)|(CUDA|ROCm)\d (model )?buffer size/i, "load_tensors: CUDA0 model buffer size = 4403.49 MiB"],
    [
      /GPU KV cache size|# (GPU|cuda) blocks|Capturing CUDA graph|NCCL INFO.{0,200}Init COMPLETE/i,
      "INFO 03-02 14:00:00 [kv_cache_utils.py:849] GPU KV cache size: 30,384 tokens",
    ],
    [
      /\b(gpu|cuda)[ _]mem(ory)?( \w{1,12})?[:= ]{1,3}[\d.]{0,8}[1-9]|max mem: [1-9]/i,
      "step 10 loss 2.1 gpu_mem 11.2G",
    ],
  ],
  "gpu-named": [
    [
      /\b(using|on|to|use|device(_name)?) ?[:=]? ?cuda\b(?![ .-]?(\d\d|initiali|runtime|driver|version|but))|\bcuda:\d|CudaDevice\(id/i,
      "Using device: cuda",
    ],
  ],
  "driver-seen": [
    [
      /Driver Version: \S|^GPU \d+: .{1,80}UUID|ggml_cuda_init: found [1-9]/,
      "| NVIDIA-SMI 550.54.15   Driver Version: 550.54.15   CUDA Version: 12.4 |",
    ],
  ],
  "driver-absent": [
    [
      /NVIDIA Driver was not detected|libcuda\.so\S{0,40}: cannot open shared|cuInit: .{0,60}\(303\)/,
      "WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.",
    ],
  ],
  // TensorFlow prints this as it is imported, even where it goes on to use the GPU.
  "tensorflow-doubts": [
    [
      /Could not find cuda drivers on your machine/,
      "Could not find cuda drivers on your machine, GPU will not be used.",
    ],
  ],
  listening: [
    [
      /(Uvicorn running on|vLLM API server( \d+)? on|server is listening on|Running on local URL:|Started HTTPService at|msg="Listening on) {1,2}(https?:\/\/)?(?<name>\S{1,60}:\d{2,5})\b/,
      "INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)",
    ],
  ],
  keras: [[/s\/step - \w|^Epoch \d+\/\d+$/, "938/938 - 41s - 44ms/step - loss: 0.21"]],
  pytorch: [
    [/torch|Loading checkpoint shards|Some weights of|'train_runtime'|'loss': /i, "Loading checkpoint shards: 100%"],
  ],
});

/** These errors last, so they tell even if the program takes no notice of them. */
const LASTING: readonly Cause[] = [
  "profiler-permission",
  "gpu-lost",
  "gpu-fault",
  "driver-mismatch",
  "old-or-no-driver",
  "no-driver",
  "framework-arch",
  "gpu-arch-mismatch",
  "no-gpu",
];
export const LASTING_ERRORS = SIGNATURES.filter(({ cause }) => LASTING.includes(cause));

/** A program that hangs prints these while it waits. */
export const STALLS: readonly Row<Cause>[] = [
  ...SIGNATURES.filter(({ cause }) => cause === "ray-request" || cause === "rendezvous"),
  ...rowsOf({
    "ray-request": [
      [
        /Waiting for creating a placement group of specs for \d{3}/,
        "INFO 03-02 14:00:00 [ray_utils.py:232] Waiting for creating a placement group of specs for 150 seconds.",
      ],
      [
        /No trial is running and no new trial has been started/,
        "WARNING insufficient_resources_manager.py:163 -- No trial is running and no new trial has been started within the last 60 seconds.",
      ],
    ],
    "peers-missing": [
      [
        /Waiting in store based barrier to initialize process group/,
        "INFO: Waiting in store based barrier to initialize process group for rank: 0",
      ],
    ],
  }),
];
