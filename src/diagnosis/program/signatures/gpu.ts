/** These failures come from the driver, the card, or how the program uses the card. */
export const GPU = {
  "profiler-permission": [[/ERR_NVGPUCTRPERM/, "==ERROR== ERR_NVGPUCTRPERM - The user does not have permission"]],
  "gpu-lost": [
    [/Failed to initialize NVML: Unknown Error|NVMLError_Unknown/, "Failed to initialize NVML: Unknown Error"],
  ],
  "gpu-fault": [
    [
      /uncorrectable (ECC|NVLink) error|ECC_UNCORRECTABLE/,
      "RuntimeError: CUDA error: uncorrectable ECC error encountered",
    ],
    [
      /GPU is lost|fallen off the bus|Unable to determine the device handle/,
      "Unable to determine the device handle for GPU0000:3B:00.0: Unknown Error",
    ],
    [
      /system not yet initialized|SYSTEM_NOT_READY/,
      "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized",
    ],
    [
      /CUDA-capable devices?(\(s\))? (is\/)?are busy or unavailable/,
      "RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable",
    ],
  ],
  "half-updated-driver": [
    [/Driver\/library version mismatch/i, "Failed to initialize NVML: Driver/library version mismatch"],
  ],
  "driver-mismatch": [
    [
      /API call is not supported in the installed CUDA driver/,
      "Cuda failure 'API call is not supported in the installed CUDA driver'",
    ],
    [/unsatisfied condition: cuda/, "nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8"],
    [
      /NVIDIA driver on your system is too old/,
      "RuntimeError: The NVIDIA driver on your system is too old (found version 11040).",
    ],
    [
      /unsupported (PTX version|toolchain)|UNSUPPORTED_PTX_VERSION/i,
      "CUDA error: the provided PTX was compiled with an unsupported toolchain.",
    ],
    [
      /forward compatibility was attempted/,
      "RuntimeError: Error 804: forward compatibility was attempted on non supported HW",
    ],
    [
      /unsupported display driver \/ cuda driver combination/,
      "RuntimeError: Error 803: system has unsupported display driver / cuda driver combination",
    ],
  ],
  "old-or-no-driver": [
    [
      /driver version is insufficient|cudaErrorInsufficientDriver/i,
      "CUDA driver version is insufficient for CUDA runtime version",
    ],
  ],
  "cpu-build": [
    [/(?<name>Torch) not compiled with CUDA enabled/, "AssertionError: Torch not compiled with CUDA enabled"],
    [
      /(?<name>torch)\._C' has no attribute '_cuda_/,
      "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'",
    ],
    [/Distributed package doesn't have NCCL built in/, "RuntimeError: Distributed package doesn't have NCCL built in"],
    [
      /(?<name>torchvision)::\w+' with arguments from the 'CUDA' backend/,
      "NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'CUDA' backend.",
    ],
    [
      /no platforms that are instances of gpu are present|Unknown backend:? '?(cuda|gpu)/,
      "RuntimeError: Unknown backend: 'gpu' requested, but no platforms that are instances of gpu are present.",
    ],
    [
      /(?<name>XGBoost) version not compiled with GPU/,
      "xgboost.core.XGBoostError: XGBoost version not compiled with GPU support.",
    ],
    [
      /Tree Learner was not enabled in this build/,
      "lightgbm.basic.LightGBMError: CUDA Tree Learner was not enabled in this build.",
    ],
    [
      /not compiled with (CUDA|GPU) support/i,
      "ValueError: This CTranslate2 package was not compiled with CUDA support",
    ],
  ],
  "amd-access": [
    [/\/dev\/kfd( read-write)?: permission denied/i, "Unable to open /dev/kfd read-write: Permission denied"],
    [
      /Could not initialize Tensile host: No devices found/,
      "rocBLAS error: Could not initialize Tensile host: No devices found",
    ],
  ],
  "whole-card-query": [[/NVMLError_NoPermission/, "pynvml.NVMLError_NoPermission: Insufficient Permissions"]],
  "no-nvidia-smi": [
    [/nvidia-smi\W{0,5}(executable file not found|(command )?not found|no such file)/i, "sh: 1: nvidia-smi: not found"],
    [/No such file or directory: 'nvidia-smi'/, "FileNotFoundError: [Errno 2] No such file or directory: 'nvidia-smi'"],
  ],
  "no-driver": [
    [/Found no NVIDIA driver/, "RuntimeError: Found no NVIDIA driver on your system."],
    [
      /lib(cuda|nvidia-ml)\.so\S{0,40}(: cannot open shared object| cannot found)/,
      "ImportError: libcuda.so.1: cannot open shared object file: No such file or directory",
    ],
    [
      /NVML Shared Library Not Found|couldn't find libnvidia-ml/,
      "pynvml.NVMLError_LibraryNotFound: NVML Shared Library Not Found",
    ],
    [
      /nvidia-container-cli: .{0,200}error/,
      "nvidia-container-cli: initialization error: nvml error: driver not loaded",
    ],
    [
      /Failed to initialize NVML|couldn't communicate with the NVIDIA driver/,
      "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.",
    ],
  ],
  "flash-attention": [
    [/FlashAttention.{0,20} only supports Ampere/, "RuntimeError: FlashAttention only supports Ampere GPUs or newer."],
    [
      /Cannot use FA version \d|FA\d is only supported on devices/,
      "ValueError: Cannot use FA version 2 is not supported due to FA2 is only supported on devices with compute capability >= 8",
    ],
    [
      /requires device with capability > ?\(8, 0\)/,
      "NotImplementedError: flshattF is not supported because: requires device with capability > (8, 0)",
    ],
  ],
  bfloat16: [
    [
      /Bfloat16 is only supported on GPUs/,
      "ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0.",
    ],
    [/(does not|doesn't) support (bf16|bfloat16)/i, "ValueError: Your setup doesn't support bf16/gpu."],
    [
      /Feature '[\w.]{0,20}bf16.{0,20}' requires \.target sm_/,
      "ptxas /tmp/a.ptx, line 90; error : Feature '.bf16' requires .target sm_80 or higher",
    ],
  ],
  "number-format": [
    [
      /quantization method (?<name>[\w-]+) is not supported for the current GPU/,
      "ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75.",
    ],
    [/(?<name>fp8)e4nv (data type is )?not supported/, "ValueError: type fp8e4nv not supported in this architecture."],
    [
      /(?<name>FP8).{0,60}(compute capability|capability >=)|required for FP8 execution/,
      "ValueError: FP8 quantized models is only supported on GPUs with compute capability >= 8.9",
    ],
    [
      /--(?<name>tf32) requires Ampere/,
      "ValueError: --tf32 requires Ampere or a newer GPU arch, cuda>=11 and torch>=1.7",
    ],
    [
      /Quantization scheme is not supported for.{0,8}the current GPU/,
      "RuntimeError: Quantization scheme is not supported for the current GPU. Min capability: 80.",
    ],
  ],
  "framework-arch": [
    [
      /rocBLAS error: Cannot read .{0,300}TensileLibrary/,
      "rocBLAS error: Cannot read /opt/rocm/TensileLibrary.dat: Illegal seek for GPU arch : gfx1103",
    ],
    [
      /is not compatible with the current PyTorch/,
      "NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.",
    ],
    [/PyTorch no longer supports this GPU/, "PyTorch no longer supports this GPU because it is too old."],
    [
      /\wError: .{0,60}(no kernel image is available|CUDA_ERROR_NO_BINARY_FOR_GPU)/,
      "torch.AcceleratorError: CUDA error: no kernel image is available for execution on the device",
    ],
    [
      /HIP error: invalid device function|hipErrorNoBinaryForGpu|No device code available for function/,
      "RuntimeError: HIP error: invalid device function",
    ],
    [
      /too old to be supported by the triton GPU compiler/,
      "RuntimeError: Found Tesla P100 which is too old to be supported by the triton GPU compiler",
    ],
  ],
  "engine-arch": [
    [
      /Serialization.{0,160}((Version|Magic) tag does not match|MAGIC_TAG failed)/,
      "[TRT] [E] Error Code 1: Serialization (Serialization assertion failed.Version tag does not match.)",
    ],
    [
      /engine plan file is (generated on an incompatible device|not compatible)/,
      "E0110 21:30:54.9 1 logging.cc:43] The engine plan file is generated on an incompatible device, expecting compute 7.5 got compute 8.6",
    ],
  ],
  "gpu-arch-mismatch": [
    [
      /no kernel image is available|cudaErrorNoKernelImage|CUDA_ERROR_NO_BINARY_FOR_GPU/,
      "scan.cu:58: CUDA error 209: no kernel image is available for execution on the device",
    ],
    [/Unsupported gpu architecture/, "nvcc fatal   : Unsupported gpu architecture 'compute_35'"],
    [/invalid device function/, "CUDA error at add.cu:31: invalid device function"],
  ],
  "kernel-too-large": [
    [
      /out of resource: shared memory, Required/,
      "triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 66560, Hardware limit: 65536.",
    ],
  ],
  "kv-cache": [
    [
      /Not enough memory.{0,60}mem.fraction.static/,
      "RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.",
    ],
    [
      /estimated maximum model length is (?<name>\d+)/,
      "ValueError: 16.00 GiB KV cache is needed. Based on the available memory, the estimated maximum model length is 30384.",
    ],
    [
      /tokens that can be stored in KV cache \((?<name>\d+)/,
      "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (7248).",
    ],
    [
      /larger than the available KV cache memory/,
      "ValueError: 16.00 GiB KV cache is needed, which is larger than the available KV cache memory (0.01 GiB).",
    ],
    [/No available memory for the cache blocks/, "ValueError: No available memory for the cache blocks."],
    [/failed to allocate buffer for kv cache/, "llama_init_from_model: failed to allocate buffer for kv cache"],
  ],
  "gpu-memory-taken": [
    [
      /is less than desired GPU memory utilization/,
      "ValueError: Free memory on device (9.1/22.0 GiB) on startup is less than desired GPU memory utilization (0.9, 19.8 GiB).",
    ],
  ],
  "gpu-out-of-memory": [
    [
      /(out of|Not enough) memory.{0,120}(try lowering|need to decrease|smaller number for) `(?<name>[\w-]+)`/,
      "RuntimeError: Not enough memory to handle 4096 prefill tokens. You need to decrease `--max-batch-prefill-tokens`",
    ],
    [
      /HAMI-core ERROR.{0,120}(Device \d+ OOM|cuMemoryAllocate failed res=2\b)/,
      "[HAMI-core ERROR (pid:1 thread=1 allocator.c:53)]: Device 0 OOM 4462739456 / 4194304000",
    ],
    [
      /BFCArena.{0,200}Failed to allocate memory for requested buffer/,
      "RuntimeError: onnxruntime::BFCArena::AllocateRawInternal Failed to allocate memory for requested buffer of size 15728896",
    ],
    [
      /(CUDA|HIP|cudaMalloc).{0,40}out of memory/i,
      "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 GiB",
    ],
    [
      /CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation/,
      "cupy_backends.cuda.api.runtime.CUDARuntimeError: cudaErrorMemoryAllocation",
    ],
    [
      /OOM when allocating tensor|ResourceExhaustedError.{0,200}failed to allocate memory/,
      "ResourceExhaustedError: OOM when allocating tensor with shape[64,512,56,56]",
    ],
    [
      /Dst tensor is not initialized/,
      "InternalError: Failed copying input tensor in order to run _EagerConst: Dst tensor is not initialized.",
    ],
    [
      /CU(BLAS|DNN)_STATUS_ALLOC_FAILED|cublas handle: the resource allocation failed/,
      "RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`",
    ],
    [
      /RESOURCE_EXHAUSTED: (Out of memory|Failed to allocate)/,
      "jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes.",
    ],
    [
      /Some modules are dispatched on the CPU or the disk/,
      "ValueError: Some modules are dispatched on the CPU or the disk.",
    ],
    [
      /unable to allocate CUDA\d buffer/,
      "Error: llama runner process has terminated: error loading model: unable to allocate CUDA0 buffer",
    ],
  ],
  "too-many-processes": [
    [/invalid device ordinal/, "RuntimeError: CUDA error: invalid device ordinal"],
    [/Duplicate GPU detected/, "Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 3000"],
    [
      /(?<name>Tensor parallel size|World size) \(\d+\) (cannot be|is) larger than the number of available GPUs/,
      "Value error, Tensor parallel size (2) cannot be larger than the number of available GPUs (1).",
    ],
    [
      /(?<name>number of required GPUs) exceeds the total number/,
      "ValueError: The number of required GPUs exceeds the total number of available GPUs in the placement group.",
    ],
    [
      /(?<name>world_size) \(\d+\) (must be|is) less than/,
      "AssertionError: local_world_size (16) must be less than or equal to the number of visible devices (8).",
    ],
    [
      /But your machine (?<name>only has): \[\d/,
      "MisconfigurationException: You requested gpu: [0, 1] But your machine only has: [0]",
    ],
    [/No (?<name>slot) '\d+' specified on host/, "ValueError: No slot '1' specified on host 'localhost'"],
    [/local rank \d+ is out of bounds/, "AssertionError: DP adjusted local rank 1 is out of bounds."],
    [/NotEnoughCUDADevices/, 'Error: NotEnoughCUDADevices("`sharded` is true but only found 1 CUDA devices")'],
    [/Invalid device id|device >= 0 && device < num_gpus/, "AssertionError: Invalid device id"],
    [
      /but torch\.cuda\.device_count\(\) is [1-9]/,
      "RuntimeError: Attempting to deserialize object on CUDA device 2 but torch.cuda.device_count() is 1.",
    ],
  ],
  "uneven-split": [
    [
      /attention heads \((?<name>\d+)\) must be divisible by tensor parallel size/,
      "ValueError: Total number of attention heads (32) must be divisible by tensor parallel size (3).",
    ],
  ],
  "no-gpu": [
    [/no CUDA-capable device|CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice/, "error: no CUDA-capable device is detected"],
    [/No (CUDA|HIP) GPUs are available/, "RuntimeError: No CUDA GPUs are available"],
    [/Failed to infer device type/, "RuntimeError: Failed to infer device type"],
    [
      /CUDA (unknown error|driver initialization failed)/,
      "RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment",
    ],
    [
      /but torch\.cuda\.is_available\(\) is False/,
      "RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.",
    ],
    [
      /only supported with GPUs, no GPUs found/,
      "ValueError: ProcessGroupNCCL is only supported with GPUs, no GPUs found!",
    ],
    [/No supported gpu backend found/, "MisconfigurationException: No supported gpu backend found!"],
    [
      /Unable to initialize backend 'cuda'/,
      "RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices.",
    ],
    [
      /No GPU found\. A GPU is needed|CUDA is required but not available/,
      "RuntimeError: No GPU found. A GPU is needed for quantization.",
    ],
    [/Unable to proceed, no GPU resources available/, "RuntimeError: Unable to proceed, no GPU resources available"],
    [/0 active drivers/, "RuntimeError: 0 active drivers ([]). There should only be one."],
    [/^\w+Error: (CUDA|GPU) (is )?(not available|unavailable)/, "AssertionError: CUDA is not available"],
  ],
} as const;
