import { hash } from "node:crypto";

export interface CloneResult {
  readonly exitCode: number;
  readonly reason: string;
  readonly message: string;
}

interface CloneContainer {
  readonly command: readonly string[];
  readonly env: readonly { readonly name: string }[];
}

/** Contacts nobody, and makes a commit up. A repository with `private` in its address wants a password. */
export function simulateClone({ command, env }: CloneContainer): CloneResult {
  const [url = "", ref = "", origin = ""] = command.slice(4);
  if (url.includes("private") && !env.some(({ name }) => name === "GIT_LOGIN")) {
    const message = `[simulated] fatal: could not read Username for '${origin}': terminal prompts disabled\n`;
    return { exitCode: 1, reason: "Error", message };
  }
  const given = /^[\da-f]{7,40}$/.test(ref) ? ref : "";
  return { exitCode: 0, reason: "Completed", message: (given + hash("sha1", `${url}@${ref}`)).slice(0, 40) };
}
