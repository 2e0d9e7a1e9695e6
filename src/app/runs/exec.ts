import type { ExecReport, Results } from "../../answers/runs.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import type { Env } from "../../domain/env.ts";
import { exec, type ExecRequest, type Execution } from "../../kubernetes/exec.ts";
import { maskFiles, maskLog } from "../../kubernetes/masking.ts";
import { duration, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { PACK, PACKED_TEXT_BYTES, unpack, unpacking } from "../../runs/packing.ts";
import { inDevShell } from "../../runs/dev-shell.ts";
import { shell } from "../../runs/shell.ts";
import { straighten } from "../../runs/shell-line.ts";
import { asUnixText } from "../../runs/source.ts";
import { parseCommand } from "../../runs/spec.ts";
import { zip } from "../../system/zip.ts";
import { MINUTE, parseDuration, SECOND } from "../../util/duration.ts";
import type { Attachment } from "../../util/files.ts";
import { readUploads } from "../uploads.ts";
import { enter, enteringGroup, refuseExec } from "./entry.ts";

const LIMITS = { usualTime: MINUTE, time: 10 * MINUTE, output: 2 ** 20, files: 200 };

interface ExecOptions {
  /** Without a run, the command runs in a dev shell. */
  readonly run?: string;
  readonly command?: string;
  readonly file?: Attachment;
  readonly get?: string;
  readonly time?: string;
}

/** Uploads the file, runs the command and downloads the path, in that order. Each is optional. */
export async function execIn(
  actor: Actor,
  { run, command, file, get, time }: ExecOptions,
  services: Services,
): Promise<ExecReport> {
  enteringGroup(actor, services);
  const files = file ? (await readUploads(file, { files: LIMITS.files })).map(asUnixText) : [];
  const timeout = time ? (parseDuration(time) ?? 0) : LIMITS.usualTime;
  if (timeout < SECOND || timeout > LIMITS.time)
    throw new UserError(say("invalid.time", { value: (time ?? "").slice(0, 80), max: duration(LIMITS.time) }));
  const typed = command?.trim() ? parseCommand(command.trim()) : undefined;
  const path = get?.trim().slice(0, 1000);
  if (!typed && !file && !path) throw new UserError(say("exec.sayWhat"));

  const entry = await enter(actor, run, services);
  const { name, env, pod, cluster, isShell } = entry;
  const inPod = (argv: readonly string[], request: Partial<ExecRequest> = {}): Promise<Execution> =>
    exec(cluster.api, pod, argv, { keepBytes: LIMITS.output, timeout: LIMITS.usualTime, ...request }).catch(
      (error: unknown) => refuseExec(error, entry),
    );
  if (files.length > 0) {
    const copy = await inPod(["/bin/sh"], { input: Buffer.from(unpacking(files)) });
    if (copy.exitCode !== 0)
      throw new UserError(say("exec.notCopied", { detail: (await maskLog(copy, env)).trim().slice(-300) }));
  }
  const argv = typed && (isShell ? inDevShell(straighten(typed.line)) : typed.argv);
  const done = argv && (await inPod(argv, { timeout }));
  const packed =
    path && (await inPod(shell(`${PACK}\npack "$1"`, path), { keepBytes: PACKED_TEXT_BYTES, quiet: true }));
  return {
    name,
    copied: files.map((copied) => copied.name),
    command: typed && done && { line: typed.line, exitCode: done.exitCode, timeout, output: await maskLog(done, env) },
    fetched: packed ? { path, ...(await resultsIn(packed, env)) } : undefined,
  };
}

async function resultsIn({ bytes }: Execution, env: Env): Promise<Results> {
  const { files: found, leftOut } = unpack(bytes.toString());
  const files = await maskFiles(found, env);
  return { files, leftOut, archive: await zip(files) };
}
