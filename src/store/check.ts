import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { type CheckResult, failure, ok, warning } from "../support/checks.ts";
import { createLogger, messageOf } from "../support/log.ts";
import { checkFormat } from "./store.ts";
import { Valkey } from "./valkey.ts";

export async function checkStore(url: string): Promise<CheckResult[]> {
  const { host } = new URL(url);
  const valkey = new Valkey(url, createLogger("silent"));
  try {
    await valkey.settled();
    await checkFormat(valkey);
    const info = await valkey.call((client) => client.info());
    const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? "noeviction";
    return [
      ok(say("check.valkey", { host })),
      ...(policy === "noeviction" ? [] : [failure(say("check.eviction", { policy }))]),
      ...(/^aof_enabled:0/m.test(info) ? [warning(say("check.persistence"))] : []),
    ];
  } catch (error) {
    return error instanceof Refusal
      ? error.reasons.map(failure)
      : [failure(say("check.noValkey", { host, detail: messageOf(error) }))];
  } finally {
    valkey.client.disconnect();
  }
}
