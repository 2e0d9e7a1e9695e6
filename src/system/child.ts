import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { within } from "./time.ts";

export interface ChildOptions {
  readonly cwd: string;
  /** The file that the program's output is appended to. */
  readonly log: string;
  readonly env?: NodeJS.ProcessEnv;
  /** The signal that ends the program if this process dies first. */
  readonly orphanSignal?: "TERM" | "KILL";
}

/** A program that cannot outlive this process, even if this one is killed outright. */
export class Child {
  readonly exited: Promise<void>;
  running = true;
  private readonly process: ChildProcess;

  constructor(program: string, args: readonly string[], { cwd, log, env, orphanSignal = "KILL" }: ChildOptions) {
    const output = openSync(log, "a");
    // A watcher in the program's own process group waits for the end of a pipe that only this process holds open.
    const script = `(read _ <&3; kill -${orphanSignal} 0) & exec "$@" 3<&-`;
    this.process = spawn("/bin/sh", ["-c", script, "sh", program, ...args], {
      cwd,
      env,
      detached: true,
      stdio: ["ignore", output, output, "pipe"],
    });
    closeSync(output);
    this.exited = new Promise((resolve) => {
      const ended = (): void => {
        this.running = false;
        this.process.stdio[3]?.destroy();
        resolve();
      };
      this.process.once("exit", ended).once("error", ended);
    });
  }

  get exitCode(): number | null {
    return this.process.exitCode;
  }

  signal(signal: NodeJS.Signals): void {
    this.process.kill(signal);
  }

  async kill(): Promise<void> {
    this.signal("SIGKILL");
    await this.exited;
  }

  /** Asks the program to end, and kills it if it has not after `grace`. */
  async stop(grace = 10_000): Promise<void> {
    this.signal("SIGTERM");
    await within(grace, this.exited);
    await this.kill();
  }
}
