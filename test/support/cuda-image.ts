import { ncuOutput } from "./profiles.ts";

// Stand-ins for the programs of a CUDA image, for a node that runs containers and has no GPU.

/** "Compiles" by keeping the lines that start with `//sh `, as a script. A line with `#error` fails it. */
const NVCC = `#!/bin/sh
[ "$1" != --list-gpu-arch ] || { printf 'compute_50\\ncompute_90\\ncompute_86\\n'; exit; }
echo "nvcc $*"
while [ $# -gt 0 ]; do
  case $1 in -o) out=$2; shift ;; *.cu) unit=$1 ;; esac
  shift
done
grep -n '^#error' "$unit" | sed "s/^\\([0-9]*\\):#/$unit(\\1): /" | grep . && exit 2
{ echo '#!/bin/sh'; sed -n 's|^//sh ||p' "$unit"; } >"$out"
chmod +x "$out"
`;

const ncu = (report, exitCode) => `#!/bin/sh
while [ "$1" != --log-file ]; do shift; done
cat >"$2" <<'END'
${report}
END
shift 2
"$@"
exit ${exitCode}
`;

export const nvidiaSmi = (capability = "8.6") => `#!/bin/sh
case $1 in
  --query-gpu=compute_cap) echo ${capability} ;;
  --query-gpu=name*) echo 'NVIDIA GeForce RTX 3060, 12288 MiB, 550.54.15' ;;
  *) echo '| NVIDIA-SMI 550.54.15    Driver Version: 550.54.15    CUDA Version: 12.4     |' ;;
esac
`;

export const cudaImage = ({ report = ncuOutput(), exitCode = 0 } = {}) => ({
  env: { NVIDIA_VISIBLE_DEVICES: "all" },
  files: { "/usr/bin/nvcc": NVCC, "/usr/bin/ncu": ncu(report, exitCode) },
});

export const attach = (name, text) => ({ name, data: Buffer.from(text) });
