import type { Site } from "../../controllers/services.ts";
import { type Env, withoutCredentials } from "../../domain/env.ts";
import { isOwn } from "../../domain/run.ts";
import { ApiError } from "../../kubernetes/api.ts";
import { exec, type ExecRequest, type Execution } from "../../kubernetes/exec.ts";
import { readable } from "../../kubernetes/pod-logs.ts";
import { duration, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { PACK, PACKED_TEXT_BYTES, unpack, unpacking } from "../../runs/packing.ts";
import { inDevShell, shell } from "../../runs/scripts.ts";
import { straighten } from "../../runs/shell-line.ts";
import { asUnixText } from "../../runs/source.ts";
import { parseCommand } from "../../runs/spec.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { isTerminating, mainStatusOf } from "../../snapshot/pods.ts";
import { zip } from "../../system/zip.ts";
import { MINUTE, parseDuration, SECOND } from "../../util/duration.ts";
import type { Attachment } from "../../util/files.ts";
import type { Card } from "../../views/card.ts";
import { execCard } from "../../views/exec.ts";
import type { Results } from "../../views/results.ts";
import type { Target } from "../target.ts";
import { readUploads } from "../uploads.ts";

/** Discord takes an answer for 15 minutes. */
const LIMITS = { usualTime: MINUTE, time: 10 * MINUTE, output: 2 ** 20, files: 200 };

export interface ExecOptions {
  readonly command?: string;
  readonly file?: Attachment;
  readonly get?: string;
  readonly time?: string;
}

/** Puts the file in, runs the command and takes a path out, in that order. Each is optional. */
export async function execIn(
  find: () => Promise<Target>,
  { command, file, get, time }: ExecOptions,
  site: Site,
): Promise<Card> {
  const files = file ? (await readUploads(file, { files: LIMITS.files })).map(asUnixText) : [];
  const timeout = time ? (parseDuration(time) ?? 0) : LIMITS.usualTime;
  if (timeout < SECOND || timeout > LIMITS.time)
    throw new UserError(say("invalid.time", { value: (time ?? "").slice(0, 80), max: duration(LIMITS.time) }));
  const typed = command?.trim() ? parseCommand(command.trim()) : undefined;
  const path = get?.trim().slice(0, 1000);
  if (!typed && !file && !path) throw new UserError(say("exec.sayWhat"));

  const target = await find();
  const pod = podToEnter(target, site);
  const inPod = (argv: readonly string[], request: Partial<ExecRequest> = {}): Promise<Execution> =>
    exec(site.cluster.api, pod, argv, { keepBytes: LIMITS.output, timeout: LIMITS.usualTime, ...request }).catch(
      (error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        if (error.status === 403) throw new UserError(say("feature.forbidden", { namespace: site.group.namespace }));
        throw new UserError(say("exec.failed", { name: target.name, detail: error.message.slice(-300) }));
      },
    );
  if (files.length > 0) {
    const copy = await inPod(["/bin/sh"], { input: Buffer.from(unpacking(files)) });
    if (copy.exitCode !== 0)
      throw new UserError(say("exec.notCopied", { detail: readable(copy, target.env).trim().slice(-300) }));
  }
  const argv = typed && (target.run?.spec.purpose === "dev" ? inDevShell(straighten(typed.line)) : typed.argv);
  const done = argv && (await inPod(argv, { timeout }));
  const packed =
    path && (await inPod(shell(`${PACK}\npack "$1"`, path), { keepBytes: PACKED_TEXT_BYTES, quiet: true }));
  return execCard({
    name: target.name,
    copied: files.map(({ name }) => name),
    command: typed &&
      done && { line: typed.line, exitCode: done.exitCode, timeout, output: readable(done, target.env) },
    fetched: packed ? { path, ...(await resultsIn(packed, target.env)) } : undefined,
  });
}

function podToEnter({ name, pods }: Target, { cluster }: Site): Pod {
  if (cluster.health?.state === "unreachable")
    throw new UserError(say("access.unreachable"), say("fixed.nothingChanged"));
  const own = pods.filter(isOwn);
  if (own.length === 0 && pods.length > 0) throw new UserError(say("exec.notMine", { name }));
  const pod = own.find((one) => mainStatusOf(one)?.state.running && !isTerminating(one));
  if (!pod) throw new UserError(say("exec.notRunning", { name }));
  return pod;
}

async function resultsIn({ bytes }: Execution, env: Env): Promise<Results> {
  const { files: found, leftOut } = unpack(bytes.toString());
  const files = found.map((file) => withoutCredentials(file, env));
  return { files, leftOut, archive: await zip(files) };
}
