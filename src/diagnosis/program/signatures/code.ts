/** These failures come from the program's own options, code or data. */
export const CODE = {
  "remote-code": [
    [
      /trust_remote_code=True/,
      "ValueError: Please pass the argument `trust_remote_code=True` to allow custom code to be run.",
    ],
  ],
  "long-context": [
    [
      /is greater than the derived max_model_len \(\w+=(?<name>\d+)/,
      "ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=8192)",
    ],
  ],
  "bad-argument": [
    [
      /^error: (invalid value '.{0,80}' for|unexpected argument) '(?<name>--[\w-]+)/,
      "error: invalid value 'True' for '--disable-custom-kernels'",
    ],
    [
      /error: (?=unrecognized arguments:|the following arguments are required:|argument [\w/-]+:)(?:[a-z ]{1,40}:? (?<name>--?[\w-]+))?/,
      "train.py: error: unrecognized arguments: --local-rank=0",
    ],
    [
      /Some specified arguments are not used by the HfArgumentParser(: \['(?<name>--[\w-]+))?/,
      "ValueError: Some specified arguments are not used by the HfArgumentParser: ['--evaluation_strategy']",
    ],
    [
      /^Error: (No such option|unknown (flag|command))|Unknown command line flag|unrecognized option '/,
      'Error: unknown command "ollama" for "ollama"',
    ],
    [/Could not override '(?<name>[\w.]*)/, "Could not override 'lr'."],
  ],
  "no-variable": [
    [/: (?<name>[A-Z]\w*): (unbound variable|parameter not set)/, "run.sh: line 3: DATA_DIR: unbound variable"],
  ],
  "no-terminal": [[/EOFError: EOF when reading a line/, "EOFError: EOF when reading a line"]],
  "batch-size": [
    [
      /train_batch_size is not equal to micro_batch_per_gpu/,
      "AssertionError: Check batch related parameters. train_batch_size is not equal to micro_batch_per_gpu * gradient_acc_step * world_size 64 != 8 * 1 * 2",
    ],
  ],
  "lost-and-found": [
    [
      /Poll failed for model directory 'lost\+found'/,
      "Poll failed for model directory 'lost+found': Invalid model name",
    ],
  ],
  "model-config": [
    [
      /^\| (?<name>\S+) +\| \d+ +\| UNAVAILABLE: (Invalid argument|Not found)/,
      "| face | 1 | UNAVAILABLE: Not found: model configuration is not provided for model 'face' |",
    ],
    [
      /Poll failed for model directory '(?<name>[^']+)'/,
      "E0110 21:30:54.9 1 model_repository_manager.cc:1460] Poll failed for model directory 'face': failed to open text file for read",
    ],
    [
      /failed to load '(?<name>[^']+)' version \d+: (Invalid argument|Not found)/,
      "E0110 21:30:54.9 1 model_lifecycle.cc:626] failed to load 'face' version 1: Invalid argument: unexpected inference input 'x'",
    ],
  ],
  fork: [
    [/Cannot re-initialize CUDA in forked subprocess/, "RuntimeError: Cannot re-initialize CUDA in forked subprocess."],
  ],
  "unused-parameters": [
    [
      /Expected to have finished reduction in the prior iteration/,
      "RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.",
    ],
  ],
  "model-class": [
    [
      /for this kind of AutoModel: (?<name>\w+)/,
      "ValueError: Unrecognized configuration class T5Config for this kind of AutoModel: AutoModelForCausalLM.",
    ],
  ],
  "loss-scale": [
    [
      /loss scale already at minimum/,
      "Exception: Current loss scale already at minimum - cannot decrease scale anymore.",
    ],
  ],
  "device-map": [
    [
      /Zero-3 is not compatible with .{0,60}`device_map`/,
      "ValueError: DeepSpeed Zero-3 is not compatible with passing a `device_map`.",
    ],
  ],
  "label-range": [
    [
      /Assertion `\w+ >= 0 && \w+ < n_classes` failed/,
      "Loss.cu:242: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.",
    ],
    [/Target -?\d+ is out of bounds/, "IndexError: Target 10 is out of bounds."],
    [
      /label value of -?\d+ which is outside the valid range/,
      "Received a label value of 10 which is outside the valid range of [0, 10).",
    ],
  ],
  "index-range": [
    [
      /Assertion `.{0,120}(srcSelectDimSize|index out of bounds).{0,20}` failed/,
      "Indexing.cu:1308: indexSelectLargeIndex: block: [4,0,0], thread: [0,0,0] Assertion `srcIndex < srcSelectDimSize` failed.",
    ],
    [/IndexError: index out of range in self/, "IndexError: index out of range in self"],
  ],
  "checkpoint-mismatch": [
    [/Error\(s\) in loading state_dict/, "RuntimeError: Error(s) in loading state_dict for ResNet:"],
  ],
  "device-mix": [
    [
      /Expected all tensors to be on the same device/,
      "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!",
    ],
    [
      /Input type \(torch\.(cuda\.\w+\) and weight type \(torch\.[A-Z]|[A-Z]\w+\) and weight type \(torch\.cuda)/,
      "RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same",
    ],
    [
      /can't convert cuda:\d+ device type tensor to numpy/,
      "TypeError: can't convert cuda:0 device type tensor to numpy.",
    ],
  ],
  "half-weights": [[/Attempting to unscale FP16 gradients/, "ValueError: Attempting to unscale FP16 gradients."]],
  "type-mix": [
    [
      /expected scalar type \w+ but found|(must|to) have the same dtype|Input type \(.{1,40}\) and (weight|bias) type/,
      "RuntimeError: mat1 and mat2 must have the same dtype, but got Float and Half",
    ],
    [
      /FlashAttention only supports? fp16 and bf16/,
      "RuntimeError: FlashAttention only support fp16 and bf16 data type",
    ],
  ],
  "shape-mix": [
    [/shapes cannot be multiplied/, "RuntimeError: mat1 and mat2 shapes cannot be multiplied (64x512 and 256x10)"],
    [
      /must match the size of tensor|stack expects each tensor to be equal size|is invalid for input of size/,
      "RuntimeError: The size of tensor a (3) must match the size of tensor b (4) at non-singleton dimension 1",
    ],
    [
      /to have \d+ channels, but got|Expected input batch_size \(\d+\) to match/,
      "RuntimeError: expected input[8, 1, 224, 224] to have 3 channels, but got 1 channels instead",
    ],
    [
      /is incompatible with the layer|Incompatible shapes/,
      'ValueError: Input 0 of layer "dense" is incompatible with the layer: expected shape=(None, 784)',
    ],
  ],
  "illegal-access": [
    [
      /illegal memory access was encountered|CUDA_ERROR_ILLEGAL_ADDRESS|cudaErrorIllegalAddress/,
      "CUDA error at scan.cu:58: an illegal memory access was encountered",
    ],
  ],
  // The next two are effects, so any other row comes before them.
  "kernel-assert": [[/device-side assert triggered/, "RuntimeError: CUDA error: device-side assert triggered"]],
  "peer-lost": [
    [
      /is setting up NCCL communicator and retr(ie|ei)ving ncclUniqueId/,
      "RuntimeError: [1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: Socket Timeout",
    ],
    [
      /Watchdog caught collective operation timeout/,
      "[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=ALLREDUCE) ran for 600011 milliseconds",
    ],
    [
      /remote process exited|ncclRemoteError|Connection closed by remote peer/,
      "ncclRemoteError: A call failed possibly due to a network error or a remote process exiting prematurely.",
    ],
    [
      /gloo.{0,120}(Connection (closed|reset) by peer|Timed out waiting)/,
      "RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4321",
    ],
    [
      /DistNetworkError: (Connection reset|Broken pipe|[Ff]ailed to recv)/,
      "torch.distributed.DistNetworkError: Connection reset by peer",
    ],
  ],
} as const;
