import type { Logger } from "../system/log.ts";

export async function sendHeartbeat(url: string, log: Logger): Promise<void> {
  // The address is a secret, and an error would repeat it.
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(10_000) }).catch(() => undefined);
  await response?.body?.cancel();
  if (!response?.ok) log.warn({ status: response?.status }, "the heartbeat was not accepted");
}
