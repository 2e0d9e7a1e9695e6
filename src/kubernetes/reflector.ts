import { createInterface } from "node:readline";
import { z } from "zod";
import { type Kind, type Objects, slimOrThrow } from "../snapshot/objects/kinds.ts";
import { keyOf, type Replacement } from "../snapshot/table.ts";
import type { Logger } from "../system/log.ts";
import { pause } from "../system/time.ts";
import { MINUTE, SECOND } from "../util/duration.ts";
import { type Api, ApiError, hasStatus } from "./api.ts";
import { list, type Listing } from "./list.ts";

// client-node's informer stops at most errors and cannot say whether its copy is current, so this takes its place.

const WATCH_SECONDS = 60;
// A restarted API server refuses everyone for a moment, until it has read its roles.
const REFUSALS_TO_BELIEVE = 5;
const RELIST_TIME = 3 * SECOND;

const watchEvent = z.object({
  type: z.string(),
  object: z.looseObject({
    metadata: z.looseObject({ resourceVersion: z.string().optional() }).optional(),
    code: z.unknown().optional(),
  }),
});

const versioned = z.object({
  metadata: z.object({ namespace: z.string().optional(), name: z.string(), resourceVersion: z.string() }),
});

type Position = Listing<unknown>["from"];

export interface ReflectorHost {
  readonly api: Api;
  readonly log: Logger;
  /** Resolves once the API server answers and accepts the credentials. */
  reachable(): Promise<void>;
}

/** Keeps a copy of one kind: lists, watches from the list's version, and starts over after any failure. */
export class Reflector<K extends Kind> {
  /**
   * The state is `behind` before the first list and while the watch is down. A kind that is not installed is
   * `following`.
   */
  state: "behind" | "following" | "denied" = "behind";
  listed = false;
  objects = new Map<string, Objects[K]>();
  readonly namespace: string | undefined;
  private readonly host: ReflectorHost;
  private readonly kind: K;
  private readonly onChange: (change?: Replacement<Objects[K]>) => void;
  private readonly stopped = new AbortController();
  private readonly versions = new WeakMap<Objects[K], string>();
  private position: Position | undefined;
  private watching: AbortController | undefined;

  constructor(
    host: ReflectorHost,
    kind: K,
    namespace: string | undefined,
    onChange: (change?: Replacement<Objects[K]>) => void,
  ) {
    this.host = host;
    this.kind = kind;
    this.namespace = namespace;
    this.onChange = onChange;
    void this.run();
  }

  stop(): void {
    this.stopped.abort();
  }

  /** Drops a watch that may have gone silent, and lists again. Its copy stays in use unless that takes long. */
  relist(): void {
    const { watching } = this;
    if (!watching || watching.signal.aborted) return;
    watching.abort();
    void pause(RELIST_TIME, this.stopped.signal).then(() => {
      if (this.watching === watching && this.objects.size > 0) this.enter("behind");
    });
  }

  private async run(): Promise<void> {
    const { signal } = this.stopped;
    let failures = 0;
    let refusals = 0;
    while (!signal.aborted) {
      try {
        await this.host.reachable();
        const position = this.position ?? (await this.list());
        const watching = (this.watching = new AbortController()).signal;
        await this.watch(position, AbortSignal.any([signal, watching])).catch((error: unknown) => {
          if (!watching.aborted) throw error;
        });
        if (watching.aborted) this.position = undefined;
        failures = refusals = 0;
      } catch (error) {
        // An expired watch opens well and fails only then, so resuming could pass stale data off as current.
        this.position = undefined;
        if (hasStatus(error, 404) || (hasStatus(error, 403) && (!this.listed || ++refusals >= REFUSALS_TO_BELIEVE))) {
          this.objects = new Map();
          this.listed = error.status === 404;
          this.enter(this.listed ? "following" : "denied");
          await pause(MINUTE, signal);
        } else {
          this.enter("behind");
          if (!signal.aborted && !hasStatus(error, 0, 401, 410))
            this.host.log.warn({ err: error, kind: this.kind }, "watch failed");
          await pause(Math.min(100 * 2 ** failures++, 5 * SECOND), signal);
        }
      }
    }
  }

  private enter(state: typeof this.state): void {
    this.state = state;
    this.onChange();
  }

  private async list(): Promise<Position> {
    const { objects, from } = await list(this.host.api, this.kind, this.namespace, this.stopped.signal, (raw) =>
      this.slim(raw),
    );
    this.objects = new Map(objects.map((object) => [keyOf(object), object]));
    this.position = from;
    this.listed = true;
    this.onChange();
    return from;
  }

  /** An unchanged object is reused, so that listing again costs little time and no memory. */
  private slim(raw: unknown): Objects[K] {
    const { namespace = "", name, resourceVersion } = versioned.parse(raw).metadata;
    const known = this.objects.get(`${namespace}/${name}`);
    if (known && this.versions.get(known) === resourceVersion) return known;
    const object = slimOrThrow(this.kind, raw);
    this.versions.set(object, resourceVersion);
    return object;
  }

  private async watch({ path, ...from }: Position, signal: AbortSignal): Promise<void> {
    const response = await this.host.api.open(path, {
      query: { ...from, watch: true, allowWatchBookmarks: true, timeoutSeconds: WATCH_SECONDS },
      timeout: (WATCH_SECONDS + 5) * SECOND,
      signal,
    });
    if (this.state !== "following") this.enter("following");
    try {
      for await (const line of createInterface({ input: response })) this.apply(watchEvent.parse(JSON.parse(line)));
    } catch (error) {
      throw response.errored ? new ApiError(0, response.errored.message) : error;
    } finally {
      response.destroy();
    }
  }

  private apply({ type, object: raw }: z.infer<typeof watchEvent>): void {
    if (type === "ERROR") throw new ApiError(410, `the watch ended with ${String(raw.code)}`);
    const resourceVersion = raw.metadata?.resourceVersion;
    if (this.position && resourceVersion) this.position = { ...this.position, resourceVersion };
    if (type === "BOOKMARK") return;
    const object = this.slim(raw);
    const before = this.objects.get(keyOf(object));
    if (object === before && type !== "DELETED") return;
    if (type === "DELETED") this.objects.delete(keyOf(object));
    else this.objects.set(keyOf(object), object);
    this.onChange({ before, after: type === "DELETED" ? undefined : object });
  }
}
