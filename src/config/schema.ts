import { z } from "zod";
import { DNS_LABEL, FEATURES } from "../domain/group.ts";
import { parseImage, withUsualHubName } from "../domain/image.ts";
import { ACCESS_MODES } from "../domain/storage.ts";
import { say, type Text } from "../locales/phrase.ts";
import { LANGUAGES } from "../locales/wording.ts";
import { GROUP_NAME } from "../roster/group-spec.ts";
import { amountOf, parseSize } from "../snapshot/quantity.ts";
import { DAY, MINUTE, parseDuration, SECOND } from "../util/duration.ts";
import { isTimezone, parseClock } from "../util/local-time.ts";
import { isLoopback } from "../util/loopback.ts";

/** What a value should have been. A schema names one of these as its error. */
export const EXPECTED: Readonly<Record<string, Text>> = {
  id: say("settings.id"),
  team: say("slack.team"),
  name: say("settings.name"),
  groupName: say("settings.groupName"),
  namespaceNeeded: say("settings.namespaceNeeded"),
  language: say("settings.language"),
  timezone: say("settings.timezone"),
  duration: say("settings.duration"),
  path: say("settings.path"),
  mapping: say("settings.mapping"),
  groups: say("settings.groups"),
  selector: say("settings.selector"),
  toleration: say("settings.toleration"),
  escapes: say("settings.escapes"),
  runTime: say("settings.runTime"),
  url: say("settings.url"),
  count: say("settings.count"),
  size: say("settings.size"),
  images: say("settings.images"),
  registry: say("settings.registry"),
  policy: say("settings.policy"),
  weight: say("settings.weight"),

  quietHours: say("settings.quietHours"),
  features: say("settings.features"),
  presets: say("settings.presets"),
  yesOrNo: say("settings.yesOrNo"),
  cores: say("settings.cores"),
  podSecurity: say("settings.podSecurity"),
  address: say("settings.address"),
  apiUrl: say("settings.apiUrl"),
  apiTls: say("settings.apiTls"),
  apiFiles: say("settings.apiFiles"),
  apiHttps: say("settings.apiHttps"),
  apiPrefix: say("settings.apiPrefix"),
  rounded: say("settings.rounded"),
  storage: say("settings.storage"),
  volumeSize: say("settings.volumeSize"),
  accessMode: say("settings.accessMode"),
  image: say("settings.image"),
};

// Every scalar arrives as the text that was typed, which is how an id keeps all its digits.
const matching = (pattern: RegExp, error: string): z.ZodString => z.string({ error }).trim().regex(pattern, { error });

// An id of either service passes here. Whether it suits the one that is chosen is checked afterwards.
// Each key gets a schema of its own, since keys that share one also share their description in gpubot.schema.json.
const id = (): z.ZodString =>
  z
    .string({ error: "id" })
    .trim()
    .regex(/^(\d{15,20}|[CG][A-Z\d]{6,})$/, {
      error: ({ input }) => (/^[\d.,]+e\+?\d+$/i.test(String(input)) ? "rounded" : "id"),
    });
const objectName = matching(/^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$/, "name");
const path = matching(/./, "path");
const language = z
  .string({ error: "language" })
  .toLowerCase()
  .pipe(z.enum(LANGUAGES, { error: "language" }));

const measured = (
  error: string,
  read: (text: string) => number | undefined,
  least: number,
): z.ZodType<number, string> =>
  z
    .string({ error })
    .transform((text) => read(text) ?? NaN)
    .pipe(z.number({ error }).min(least, { error }));

const span = measured("duration", parseDuration, 100);
const runTime = span.refine((time) => time <= 7 * DAY, { error: "runTime" });
const duration = (fallback: number): z.ZodDefault<typeof span> => span.default(fallback);
const count = measured("count", (text) => (/^\d+$/.test(text) ? Number(text) : undefined), 0);
const size = measured("size", parseSize, 1);

/** `none` lifts a limit, so that one group can be exempt from it. */
const orNone = (schema: z.ZodType<number, string>): z.ZodType<number> =>
  z
    .preprocess((value) => (value === "none" ? undefined : value), schema.optional())
    .transform((value) => value ?? Infinity);

/** For an unknown key, the error lists the known ones. */
function section<Shape extends z.ZodRawShape>(shape: Shape, error = "mapping"): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? Object.keys(shape).join(" ") : error),
  });
}

const toleration = section({
  key: matching(/./, "toleration"),
  operator: z.enum(["Equal", "Exists"], { error: "toleration" }).optional(),
  value: z.string({ error: "toleration" }).optional(),
  effect: z.enum(["NoSchedule", "PreferNoSchedule", "NoExecute"], { error: "toleration" }).optional(),
}).refine(({ operator, value }) => operator !== "Exists" || value === undefined, { error: "toleration" });

const quietHours = z
  .string({ error: "quietHours" })
  .transform((text) => (text === "none" ? null : text.split(/[-–]/).map(parseClock)))
  .pipe(
    z
      .tuple([z.number({ error: "quietHours" }), z.number({ error: "quietHours" })], { error: "quietHours" })
      .refine(([from, to]) => from !== to, { error: "quietHours" })
      .nullable(),
  );

/** These rules apply to all groups, and a group may override each. */
const rules = section({
  defaultTime: runTime.optional(),
  longestTime: runTime.optional(),
  mostGpus: orNone(count).optional(),
  mostWaiting: orNone(count).optional(),
  quietHours: quietHours.optional(),
  largestImage: orNone(size).optional(),
  mostDisk: orNone(size).optional(),
  allowedImages: z.array(matching(/^\S+$/, "images").overwrite(withUsualHubName), { error: "images" }).optional(),
  sweepAfter: orNone(span).optional(),
});
export type RuleSettings = z.infer<typeof rules>;

/** In a password, a bare `%` cannot be decoded, and a bare `#`, `/` or `?` makes the user's name pass for the host. */
export function hasEscapedLogin(text: string): boolean {
  const { username = "", password = "", pathname = "", search = "", hash = "" } = URL.parse(text) ?? {};
  try {
    return Boolean(decodeURIComponent(`${username}:${password}`)) && !`${pathname}${search}${hash}`.includes("@");
  } catch {
    return false;
  }
}

const url = z.url({ protocol: /^https?$/, error: "url" });
const registry = matching(/^(https?:\/\/)?[\w.-]+(:\d{1,5})?\/?$/, "registry")
  .transform((text) => URL.parse(withUsualHubName(text.includes("://") ? text : `https://${text}`)))
  .pipe(z.instanceof(URL, { error: "registry" }));

const features = z.array(
  z
    .string({ error: "features" })
    .toLowerCase()
    .pipe(z.enum(FEATURES, { error: "features" })),
  { error: "features" },
);
const presets = z.record(
  matching(/^[a-z0-9][-.\w]{0,40}$/, "presets"),
  z.string({ error: "presets" }).trim().refine(parseImage, { error: "presets" }),
  { error: "presets" },
);

const image = z.string({ error: "image" }).trim().refine(parseImage, { error: "image" });

const volume = section({
  size: measured("volumeSize", parseSize, 1).optional(),
  class: objectName.optional(),
  accessMode: z.enum(ACCESS_MODES, { error: "accessMode" }).optional(),
  claim: objectName.optional(),
  image: image.optional(),
}).refine((set) => (set.claim ? !(set.size ?? set.class ?? set.accessMode) : set.size), { error: "storage" });

/** `none` exempts a group, and a bare size stands for `{ size }`. */
const storage = z.preprocess(
  (value) => (value === "none" ? null : typeof value === "string" ? { size: value } : value),
  volume.nullable(),
);

const group = section({
  name: matching(GROUP_NAME, "groupName"),
  channel: id(),
  role: id().optional(),
  namespace: matching(DNS_LABEL, "name").optional(),
  language: language.optional(),
  kubeconfig: path.optional(),
  pullSecret: objectName.optional(),
  runtimeClass: objectName.optional(),
  weight: measured("weight", Number, 0.01).default(1),
  rules: rules.optional(),
  features: features.optional(),
  storage: storage.optional(),
  pool: section({
    selector: z.record(z.string(), z.string({ error: "selector" }), { error: "selector" }).default({}),
    tolerations: z.array(toleration, { error: "toleration" }).default([]),
  }).optional(),
}).refine(({ name, namespace }) => namespace !== undefined || DNS_LABEL.test(name), {
  error: "namespaceNeeded",
  path: ["name"],
});

const timing = section({
  startTimeout: duration(MINUTE),
  saveTime: duration(2 * MINUTE),
  outageAfter: duration(10 * SECOND),
  faultAfter: duration(30 * SECOND),
  recoveryAfter: duration(25 * SECOND),
  nodeLost: duration(30 * SECOND),
  heartbeat: duration(MINUTE),
  metrics: duration(30 * SECOND),
  idleAfter: duration(15 * MINUTE),
  shellIdle: duration(15 * MINUTE),
  cardPace: duration(2 * SECOND),
  logRefresh: duration(15 * SECOND),
  keepFinishedJobs: duration(10 * MINUTE),
  sweep: duration(5 * SECOND),
  takeover: duration(8 * SECOND),
});
export type Timing = z.infer<typeof timing>;

export const newGroups = section({
  gpus: count.default(1),
  cpu: measured("cores", (text) => amountOf("cpu", text), 100).default(8000),
  memory: size.default(16 * 2 ** 30),
  pods: count.default(20),
  podSecurity: z.enum(["baseline", "restricted"], { error: "podSecurity" }).default("baseline"),
});

const retention = section({
  runs: duration(365 * DAY),
  runsPerGroup: count.default(10_000),
  files: size.default(2 ** 30),
});
export type Retention = z.infer<typeof retention>;

/** A port without a host listens on loopback. */
export const address = z
  .string({ error: "address" })
  .transform((text) => {
    const [, host = "127.0.0.1", port] = /^(?:\[?([\w.:-]+?)\]?:)?(\d{1,5})$/.exec(text.trim()) ?? [];
    return { host, port: Number(port) };
  })
  .refine(({ port }) => port > 0 && port < 65_536, { error: "address" });
export type Address = z.infer<typeof address>;

const isPrivateUrl = (text: string): boolean => {
  const { protocol, hostname = "", username, password, search, hash } = URL.parse(text) ?? {};
  if (username || password || search || hash) return false;
  return protocol === "https:" || (protocol === "http:" && isLoopback(hostname));
};

// Keys that share a schema also share their description in gpubot.schema.json, so these have their own.
const api = section({
  listen: z.string({ error: "address" }).pipe(address),
  url: z
    .string({ error: "apiUrl" })
    .refine(isPrivateUrl, { error: "apiUrl", abort: true })
    .overwrite((text) => new URL(text).href.replace(/[/?#]+$/, "")),
  tls: z.preprocess(
    (value) => (typeof value === "string" && /^none$/i.test(value) ? null : value),
    section({ cert: matching(/./, "path"), key: matching(/./, "path") }, "apiFiles").nullish(),
  ),
})
  .refine(({ listen, tls }) => tls !== undefined || isLoopback(listen.host), { error: "apiTls", path: ["listen"] })
  .refine((set) => !set.tls || set.url.startsWith("https:"), { error: "apiHttps", path: ["url"] })
  // The routes start at the root, so only a proxy can take a prefix off.
  .refine((set) => new URL(set.url).pathname === "/" || (!set.tls && set.url.startsWith("https:")), {
    error: "apiPrefix",
    path: ["url"],
  });

export interface ApiSettings {
  readonly listen: Address;
  readonly url: string;
  readonly tls?: { readonly cert: string; readonly key: string };
}

export const settingsFile = section({
  guild: id().optional(),
  slack: section({ team: matching(/^T[A-Z\d]{6,}$/, "team") }, "team").optional(),
  language: language.default("en"),
  timezone: z.string({ error: "timezone" }).refine(isTimezone, { error: "timezone" }).default("UTC"),
  staff: section({ channel: id().optional(), role: id().optional() }).default({}),
  groups: z.array(group, { error: "groups" }).default([]),
  runtimeClass: objectName.default("auto"),
  rules: rules.default({}),
  features: features.default([]),
  storage: storage.optional(),
  presets: presets.default({}),
  gitImage: image.optional(),
  results: z.stringbool({ error: "yesOrNo" }).default(true),
  sharedNamespace: matching(DNS_LABEL, "name").optional(),
  heartbeat: url.optional(),
  prometheus: url.refine(hasEscapedLogin, { error: "escapes" }).optional(),
  registries: z.array(registry, { error: "registry" }).default([]),
  line: section({
    policy: z.enum(["fair", "first-come"], { error: "policy" }).default("fair"),
    halfLife: duration(DAY),
  }).prefault({}),
  setup: newGroups.optional(),
  listen: address.optional(),
  api: api.optional(),
  commandsPerMinute: orNone(measured("count", Number, 1)).default(120),
  retention: retention.prefault({}),
  dataDir: path.default("data"),
  timing: timing.prefault({}),
});
