import { atMost, code, say } from "../../locales/phrase.ts";
import { isKubeconfig } from "../../util/secrets.ts";
import { decodeText } from "../../util/text-file.ts";
import { codeOf, Failure } from "../failure.ts";
import { tell } from "../words.ts";

/** A name from the far side could otherwise steer the terminal. */
export const shown = (name: string): string => name.replaceAll(/\p{Cc}/gu, "?");

/** Turns an error of this machine's file system into a message. */
export function explainLocal(error: unknown): never {
  if (!(error instanceof Error && "syscall" in error)) throw error;
  if (codeOf(error) === "ENOENT" && "path" in error)
    throw new Failure(say("copy.notHere", { path: shown(String(error.path)) }));
  throw new Failure(say("copy.localFailed", { detail: shown(error.message) }));
}

export function refuseKubeconfig(name: string, start: Uint8Array): void {
  const head = start.subarray(0, 2 ** 18);
  if (isKubeconfig(decodeText(head))) throw new Failure(say("copy.kubeconfig", { name }));
}

/** Collects the files that were passed over, by the reason. */
export class Skipped {
  private readonly names = new Map<"link" | "special" | "name" | "secret" | "credentials", string[]>();
  /** How many of a run's files the bot did not keep. */
  notKept = 0;

  get isEmpty(): boolean {
    return this.names.size === 0 && this.notKept === 0;
  }

  add(reason: "link" | "special" | "name" | "secret" | "credentials", name: string): void {
    if (!this.names.get(reason)?.push(name)) this.names.set(reason, [name]);
  }

  async tell(): Promise<void> {
    for (const [reason, names] of this.names)
      await tell(say(`skipped.${reason}`, { names: atMost(6, names.map(shown).map(code)) }));
    if (this.notKept > 0) await tell(say("copy.notKept", { count: this.notKept }));
  }
}

export interface Copied {
  /** Where the copy is. */
  readonly path: string;
  readonly files: number;
  readonly bytes: number;
  readonly skipped: Skipped;
}

/** Whether a link at `name` leads to a place in the same tree. A `..` after another step could climb out through a link. */
export function staysInside(name: string, target: string): boolean {
  const steps = target.split("/").filter((step) => step !== ".");
  const ups = steps.lastIndexOf("..") + 1;
  return (
    !/^\/|^[a-z]:|\\/i.test(target) &&
    ups < name.split("/").length &&
    steps.slice(0, ups).every((step) => step === "..")
  );
}
