/** These failures come from what the image holds or lacks. */
export const SOFTWARE = {
  "no-compiler": [
    [
      /Failed to find C compiler|No working C\+\+ compiler found|InvalidCxxCompiler/,
      "RuntimeError: Failed to find C compiler. Please specify via CC environment variable.",
    ],
    [
      /CUDA_HOME (does not exist|environment variable is not set)/,
      "deepspeed.ops.op_builder.builder.MissingCUDAException: CUDA_HOME does not exist, unable to compile CUDA op(s)",
    ],
    [
      /No such file or directory: '\S{0,80}(nvcc|gcc|g\+\+|ninja)'|Ninja is required|Could not find nvcc/,
      "FileNotFoundError: [Errno 2] No such file or directory: '/usr/local/cuda/bin/nvcc'",
    ],
    [/fatal error: Python\.h/, "/tmp/a/main.c:5:10: fatal error: Python.h: No such file or directory"],
    [
      /libdevice not found at|Couldn't (find a suitable version of|invoke) ptxas/,
      "InternalError: libdevice not found at ./libdevice.10.bc",
    ],
  ],
  "no-cuda-stub": [[/ld: cannot find -lcuda\b/, "/usr/bin/ld: cannot find -lcuda: No such file or directory"]],
  "jax-libraries": [
    [/Unable to load (?<name>cu[A-Z]\w+)\. Is it installed/, "RuntimeError: Unable to load cuSPARSE. Is it installed?"],
  ],
  "no-library": [
    [
      /(?<name>\blib[\w+.-]{1,60}): cannot open shared object/,
      "ImportError: libGL.so.1: cannot open shared object file: No such file or directory",
    ],
    [
      /(Library|Unable to load any of) \{?(?<name>lib[\w.-]+)( is not found|,)/,
      "RuntimeError: Library libcublas.so.12 is not found or cannot be loaded",
    ],
  ],
  "numpy-version": [
    [
      /compiled using NumPy 1\.x|numpy\.dtype size changed|numpy\.core\.multiarray failed to import|^RuntimeError: Numpy is not available|removed in the NumPy 2/,
      "ValueError: numpy.dtype size changed, may indicate binary incompatibility.",
    ],
  ],
  "binary-conflict": [
    [
      /(?:-packages\/(?<name>flash_attn|\w{1,60})\S{0,200} )?undefined symbol: \w/,
      "ImportError: flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi",
    ],
    [
      /operator (?<name>torchvision)::nms does not exist|compiled with different CUDA (major )?versions/,
      "RuntimeError: operator torchvision::nms does not exist",
    ],
    [
      /Installed CUDA version \S+ does not match|detected CUDA version \S+ mismatches/,
      "CUDAMismatchException: Installed CUDA version 11.8 does not match the version torch was compiled with 12.1",
    ],
    [
      /Loaded runtime (?<name>CuDNN) library|cuDNN version incompatibility|CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH/,
      "E0102 13:38:39.4 1 cuda_dnn.cc:522] Loaded runtime CuDNN library: 8.5.0 but source was compiled with: 8.6.0.",
    ],
    [/CUDA Setup failed despite GPU being available/, "RuntimeError: CUDA Setup failed despite GPU being available."],
    [
      /version `GLIBC(XX)?_[\d.]+' not found/,
      "ImportError: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.32' not found",
    ],
    [
      /(?<name>jaxlib) (is )?version [\d.]+.{0,40}(incompatible with|requires version)/,
      "RuntimeError: jaxlib version 0.4.30 is newer than and incompatible with jax version 0.4.20.",
    ],
  ],
  "new-model": [
    [
      /has model type `(?<name>[^`]+)` but Transformers does not recognize/,
      "ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.",
    ],
    [
      /Model architectures \['(?<name>[^']+)'.{0,80} are not supported/,
      "ValueError: Model architectures ['NewForCausalLM'] are not supported for now.",
    ],
    [
      /unknown model architecture: '(?<name>[^']+)'|requires a newer version of Ollama/,
      "llama_model_load: error loading model architecture: unknown model architecture: 'gemma3'",
    ],
    [
      /`rope_scaling` must be a dictionary with|did not match any variant of untagged enum/,
      "ValueError: `rope_scaling` must be a dictionary with two fields, `type` and `factor`",
    ],
    [
      /Unsupported model IR version/,
      "onnxruntime.capi.onnxruntime_pybind11_state.Fail: Unsupported model IR version: 10, max supported IR version: 9",
    ],
  ],
  "renamed-argument": [
    [
      /(TrainingArguments|Trainer|(SFT|DPO|GRPO)Config)\.__init__\(\) got an unexpected keyword argument '(?<name>\w+)/,
      "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'",
    ],
  ],
  "version-conflict": [
    [
      /cannot import name '\w+' from '(?<name>\w+)/,
      "ImportError: cannot import name 'cached_download' from 'huggingface_hub'",
    ],
    [
      /(?<name>\b[\w-]{1,40})[<>=][\w<>=.,]{1,40} is required for a normal functioning/,
      "ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module",
    ],
    [
      /AttributeError: module '(?<name>torch|tensorflow|keras|numpy|jax|transformers)[\w.]*' has no attribute/,
      "AttributeError: module 'tensorflow' has no attribute 'Session'",
    ],
    [
      /installed version of (?<name>Keras) is Keras 3/,
      "ValueError: Your currently installed version of Keras is Keras 3, but this is not yet supported in Transformers.",
    ],
    [/Descriptors can ?not be created directly/, "TypeError: Descriptors cannot be created directly."],
    [
      /Version mismatch: The cluster was started with/,
      "RuntimeError: Version mismatch: The cluster was started with: Ray: 2.9.0",
    ],
    [
      /require users to upgrade (?<name>torch) to at least/,
      "ValueError: Due to a serious vulnerability issue in `torch.load`, we now require users to upgrade torch to at least v2.6",
    ],
    [
      /ResolutionImpossible|have conflicting dependencies/,
      "ERROR: Cannot install a and b because these package versions have conflicting dependencies.",
    ],
  ],
  "no-package": [
    [/No matching distribution found for (?<name>\S+)/, "ERROR: No matching distribution found for torch==1.4.0"],
  ],
  "no-module": [
    [
      /^ImportError: .{0,120}requires `(?<name>[\w-]+>=[\d.]+)`/,
      "ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.26.0`",
    ],
    [/No module named '?(?<name>[\w.]+)/, "ModuleNotFoundError: No module named 'soilkit'"],
    [
      /No package metadata was found for (?<name>[\w-]+)/,
      "importlib.metadata.PackageNotFoundError: No package metadata was found for bitsandbytes",
    ],
    [
      /the package (?<name>\w+) seems to be not installed/,
      "ImportError: FlashAttention2 has been toggled on, but the package flash_attn seems to be not installed.",
    ],
    [
      /requires the (?<name>[\w-]+) library but it was not found/,
      "LlamaTokenizer requires the SentencePiece library but it was not found in your environment.",
    ],
    [
      /^ImportError: .{0,300}pip install (-U |--upgrade )?['"]?(?<name>\w[\w-]*)/,
      "ImportError: Using `device_map` requires Accelerate: `pip install accelerate`",
    ],
  ],
  "no-config": [
    [
      /(No supported config format found|Unrecognized model) in (?<name>\S{0,200}[^\s.])/,
      "ValueError: No supported config format found in org/model",
    ],
  ],
  "weights-only": [[/Weights only load failed/, "_pickle.UnpicklingError: Weights only load failed."]],
  "file-corrupt": [
    [
      /PytorchStreamReader failed/,
      "RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory",
    ],
    [
      /Error while deserializing header/,
      "safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge",
    ],
    [
      /invalid load key|pickle data was truncated|EOFError: Ran out of input/,
      "_pickle.UnpicklingError: invalid load key, 'v'.",
    ],
    [/image file is truncated|UnidentifiedImageError/, "OSError: image file is truncated (12 bytes not processed)"],
    [
      /BadZipFile|DataLossError|INVALID_PROTOBUF|file signature not found|invalid magic (characters|number)|\(bad magic\)/,
      "zipfile.BadZipFile: File is not a zip file",
    ],
  ],
  "no-file": [
    [
      /failed to open (GGUF file '(?=[^']+'(?! \(Permission))|(?=\S{1,300}: No such file))(?<name>[^\s':]+)/,
      "gguf_init_from_file: failed to open GGUF file '/models/a.gguf'",
    ],
    [
      /\[Errno 2\] No such file or directory: '(?<name>[^']+)'/,
      "FileNotFoundError: [Errno 2] No such file or directory: '/data/train.csv'",
    ],
    [
      /Repo id must be in the form.{0,60}: '(?<name>[^']+)'/,
      "HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/models/chat/v1'.",
    ],
    [
      /(Incorrect path_or_model_id|Invalid repository ID or local directory specified): '(?<name>[^']+)'/,
      "OSError: Incorrect path_or_model_id: '/models/chat'.",
    ],
    [
      /(?<name>\S{1,200}) does not appear to have a file named/,
      "OSError: /models/chat does not appear to have a file named config.json.",
    ],
    [
      /(found in directory|SavedModel file does not exist at:|Couldn't find any class folder in) (?<name>\S{0,200}[^\s.])/,
      "OSError: Error no file named model.safetensors found in directory /models/chat.",
    ],
    [
      /(failed to stat file|unable to find) '?(?<name>\/[^\s']+)/,
      "E0609 11:05:39.7 697 model_repository_manager.cc:1242] failed to load 'a' version 1: Unavailable: unable to find '/models/a/1/model.pt'",
    ],
    [/Can't load (the )?\w+ (for|of) '(?<name>\.?\/[^']+)'/, "OSError: Can't load tokenizer for '/models/chat'."],
    [
      /^FileNotFoundError: .{0,120}?(?<![^\s'"])(?<name>\.?\/[^\s'",]{0,200}[^\s'",.])/,
      "FileNotFoundError: Dataset not found at /data/imagenet",
    ],
    [
      /NotFoundError: (?<name>[^\s;]+); No such file/,
      "tensorflow.python.framework.errors_impl.NotFoundError: /data/a.tfrecord; No such file or directory",
    ],
    [
      /(Parent directory|non-existent directory:) '?(?<name>[^\s']+)/,
      "RuntimeError: Parent directory /out/run1 does not exist.",
    ],
  ],
} as const;
