import { randomUUID } from "node:crypto";
import { type CheckResult, failure, ok, warning } from "../domain/checks.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { showBytes } from "../snapshot/quantity.ts";
import { createLogger, messageOf } from "../system/log.ts";
import { appendOnlyFileIn, diskSpace } from "./disk.ts";
import { checkFormat } from "./store.ts";
import { key, Valkey } from "./valkey.ts";

export async function checkStore(url: string): Promise<CheckResult[]> {
  const { host } = new URL(url);
  const valkey = new Valkey(url, createLogger("silent"));
  try {
    await valkey.settled();
    const info = await valkey.call((client) => client.info());
    if (/^cluster_enabled:1/m.test(info)) return [failure(say("check.clusterMode", { host }))];
    await checkFormat(valkey);
    const refusal = await tryWriting(valkey).then(() => undefined, messageOf);
    const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? "noeviction";
    return [
      refusal === undefined
        ? ok(say("check.valkey", { host }))
        : failure(say("check.noWrites", { host, detail: refusal })),
      ...(policy === "noeviction" ? [] : [failure(say("check.eviction", { policy }))]),
      ...(/^aof_enabled:0/m.test(info) ? [warning(say("check.persistence"))] : []),
    ];
  } catch (error) {
    return error instanceof UserError
      ? error.reasons.map(failure)
      : [failure(say("check.noValkey", { host, detail: messageOf(error) }))];
  } finally {
    valkey.client.disconnect();
  }
}

export async function checkEmbedded(valkey: Valkey, folder: string): Promise<CheckResult[]> {
  await tryWriting(valkey);
  const { free, needed } = diskSpace(folder, appendOnlyFileIn(await valkey.call((client) => client.info())));
  return [
    free < needed
      ? warning(say("check.diskLow", { folder, free: showBytes(free), needed: showBytes(needed) }))
      : ok(say("check.embedded", { folder, free: showBytes(free) })),
  ];
}

/** Tries a write like the store's own, in a script with several keys, and leaves nothing behind. */
function tryWriting(valkey: Valkey): Promise<unknown> {
  const keys = [key("check", randomUUID()), key("check", randomUUID())];
  return valkey.script("redis.call('SET', KEYS[1], 1) redis.call('DEL', KEYS[1], KEYS[2])", keys, []);
}
