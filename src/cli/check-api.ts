import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { checkServerIdentity, createSecureContext } from "node:tls";
import { type Address, address, type ApiSettings } from "../config/schema.ts";
import type { Settings } from "../config/settings.ts";
import { type CheckResult, failure, ok, warning } from "../domain/checks.ts";
import { say } from "../locales/phrase.ts";
import { messageOf } from "../system/log.ts";
import { present } from "../util/collections.ts";
import { DAY } from "../util/duration.ts";
import { isLoopback } from "../util/loopback.ts";

type Files = NonNullable<ApiSettings["tls"]>;

const RENEW_WITHIN = 14 * DAY;

/** This opens no port, since a running bot may hold it. `variable` is GPUBOT_LISTEN, which replaces `listen`. */
export function checkApi({ api, listen }: Settings, variable: string | undefined, now: number): CheckResult[] {
  if (!api) return [];
  const monitor = variable ? address.safeParse(variable).data : listen;
  const clash = { other: variable ? "GPUBOT_LISTEN" : "listen", port: String(api.listen.port) };
  return [
    monitor && overlap(monitor, api.listen) ? failure(say("check.apiClash", clash)) : checkAddress(api),
    ...(api.tls ? checkCertificate(api.tls, new URL(api.url).hostname.replaceAll(/[[\]]/g, ""), now) : []),
  ];
}

function overlap(a: Address, b: Address): boolean {
  const hosts = new Set([a, b].map(({ host }) => (host === "localhost" ? "127.0.0.1" : host)));
  return a.port === b.port && (hosts.size === 1 || hosts.has("0.0.0.0") || hosts.has("::"));
}

function checkAddress({ listen: { host, port }, url, tls }: ApiSettings): CheckResult {
  const values = { address: `${host.includes(":") ? `[${host}]` : host}:${port}`, url };
  if (!isLoopback(host)) return tls ? ok(say("check.api", values)) : warning(say("check.apiClear", values));
  if (!tls && url.startsWith("https:")) return ok(say("check.apiProxy", values));
  if (isLoopback(new URL(url).hostname)) return ok(say("check.api", values));
  return warning(say("check.apiLocal", { ...values, open: `0.0.0.0:${port}` }));
}

function checkCertificate(files: Files, host: string, now: number): CheckResult[] {
  const unreadable: CheckResult[] = [];
  const read = <T>(name: keyof Files, parse: (bytes: Buffer) => T): T | undefined => {
    try {
      const bytes = readFileSync(files[name]);
      // The server takes only what this takes, which leaves out DER and a key with a passphrase.
      createSecureContext({ [name]: bytes });
      return parse(bytes);
    } catch (error) {
      const values = { file: files[name], detail: messageOf(error), setting: `api.tls.${name}` };
      unreadable.push(failure(say("check.apiFile", values)));
      return undefined;
    }
  };
  const [certificate, key] = [read("cert", (bytes) => new X509Certificate(bytes)), read("key", createPrivateKey)];
  if (!certificate || !key) return unreadable;

  const { validFromDate, validToDate, subjectAltName, subject } = certificate;
  const [from, until] = [dayOf(validFromDate), dayOf(validToDate)];
  const left = validToDate.getTime() - now;
  const faults = present(
    !certificate.checkPrivateKey(key) && say("check.apiKey", files),
    checkServerIdentity(host, certificate.toLegacyObject()) &&
      say("check.apiName", { names: subjectAltName ?? subject, host }),
    (left < 0 || now < validFromDate.getTime()) && say("check.apiDates", { from, until }),
  );
  if (faults.length > 0) return faults.map(failure);
  return [
    left < RENEW_WITHIN
      ? warning(say("check.apiExpires", { until }))
      : ok(say("check.apiCertificate", { host, until })),
  ];
}

const dayOf = (date: Date): string => date.toISOString().slice(0, 10);
