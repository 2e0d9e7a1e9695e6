import { randomUUID } from "node:crypto";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { hasEnded } from "../../domain/run.ts";
import { hasStatus } from "../../kubernetes/api.ts";
import { openExec, type RemoteProcess } from "../../kubernetes/exec.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { plainWords } from "../../locales/wording.ts";
import { type Screen, terminalCommand } from "../../runs/terminal.ts";
import { ownGroup } from "../access.ts";
import { Targets } from "../targets.ts";
import { enter, refuseExec } from "./entry.ts";
import { stayIn } from "./presence.ts";
import { endingInputAtExit } from "./unread-input.ts";

interface TerminalOptions {
  readonly run: string;
  /** A shell line. Without one, the shell reads its commands from the input. */
  readonly command?: string;
  /** Without a screen there is no tty. */
  readonly screen?: Screen;
  readonly signal: AbortSignal;
}

export interface OpenTerminal extends RemoteProcess {
  readonly name: string;
}

/** Starts a shell in the pod, and hangs it up when `signal` aborts. Its `exitCode` rejects with a `UserError`. */
export async function openTerminal(
  actor: Actor,
  { run, command, screen, signal }: TerminalOptions,
  services: Services,
): Promise<OpenTerminal> {
  const entry = await enter(actor, run, services);
  const { name, cluster, pod, isShell } = entry;
  const id = randomUUID();
  const settingUp = plainWords(say("shell.settingUp"), { language: actor.language, namespaces: [] });
  const argv = terminalCommand({ id, command, screen, dev: isShell ? { settingUp } : undefined });
  const remote = await stayIn(entry, signal, id)
    .then(() => openExec(cluster.api, pod, argv, { stdin: true, tty: screen !== undefined, signal }))
    .catch((error: unknown) => refuseExec(error, entry));
  if (screen) remote.resize(screen.columns, screen.rows);
  const exitCode = remote.exitCode.catch((error: unknown) => {
    if (hasStatus(error, 0)) throw new UserError(say("shell.dropped", { name }));
    return refuseExec(error, entry);
  });
  // A caller that has aborted does not ask for the code.
  exitCode.catch(() => {});
  return { ...(screen ? remote : endingInputAtExit(remote, id)), name, exitCode };
}

/** Returns the id of the actor's newest dev shell that is open, or has yet to open. */
export async function ownShell(actor: Actor, services: Services): Promise<string | undefined> {
  ownGroup(actor, services, "dev");
  const runs = await new Targets(actor, services).runs();
  return runs.find(
    ({ run, stage }) =>
      run.spec.purpose === "dev" && run.author === actor.user && !hasEnded(run) && stage !== "cancelling",
  )?.run.id;
}
