import { z } from "zod";

/** The table has the CUDA version, and the query has the names that the table cuts short. */
export const SMI_COMMAND =
  "nvidia-smi && nvidia-smi --query-gpu=name,memory.total,driver_version --format=csv,noheader";

export const gpuReport = z.object({
  /** The newest CUDA version that the driver supports. */
  cuda: z.string().optional(),
  gpus: z.array(z.object({ model: z.string(), memory: z.string(), driver: z.string() })),
});
export type GpuReport = z.infer<typeof gpuReport>;

/** Reads what `SMI_COMMAND` prints. */
export function readGpuReport(log: string): GpuReport | undefined {
  const rows = log.matchAll(/^([^,|\n]{1,80}), (\d{1,9} MiB|\[[^\]\n]{1,40}\]), (\d[\d.]{1,20}) ?$/gm);
  const gpus: GpuReport["gpus"] = [];
  for (const [, model = "", memory = "", driver = ""] of rows) if (gpus.push({ model, memory, driver }) === 16) break;
  return gpus.length > 0 ? { cuda: /CUDA (?:UMD )?Version ?: ?(\d{1,3}\.\d{1,3})/.exec(log)?.[1], gpus } : undefined;
}
