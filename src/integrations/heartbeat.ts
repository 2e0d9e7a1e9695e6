import type { Context } from "../controllers/services.ts";

/** Pings only while the bot can do its work, so that whoever listens notices any part of it dying. */
export async function beat(url: string, connected: boolean, { store, log }: Context): Promise<void> {
  if (!connected || !(await store.hasLeader())) return;
  // The address is a secret, and an error would repeat it.
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(10_000) }).catch(() => undefined);
  await response?.body?.cancel();
  if (!response?.ok) log.warn({ status: response?.status }, "the heartbeat was not accepted");
}
