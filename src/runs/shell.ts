/** Returns the command that runs a script, which gets `args` as `$1` and so on. */
export const shell = (script: string, ...args: readonly string[]): string[] => [
  "/bin/sh",
  "-c",
  script,
  "gpubot",
  ...args,
];

export const BEST_SHELL = '"$(command -v bash || echo sh)"';

export const GKE_DRIVER_FOLDER = "/usr/local/nvidia";

/** A variable set in the manifest would replace the image's own paths, so the shell adds to them. */
export const addDriverPaths = (folder: string): string =>
  `[ ! -d ${folder} ] || export PATH="$PATH:${folder}/bin" LD_LIBRARY_PATH="\${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}${folder}/lib64"`;
