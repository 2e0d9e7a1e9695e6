import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Child } from "../system/child.ts";
import { until } from "../system/time.ts";

export interface ServiceOptions {
  readonly name: string;
  readonly folder: string;
  readonly program: string;
  readonly args: readonly string[];
  /** The socket files that the program leaves behind when killed, which would block its restart. */
  readonly sockets?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

/** A program of the sandbox that can be killed, frozen and started again. It inherits only PATH and Node's cache. */
export class Service {
  private readonly options: ServiceOptions;
  private child: Child | undefined;

  constructor(options: ServiceOptions) {
    this.options = options;
  }

  get running(): boolean {
    return this.child?.running ?? false;
  }

  get exitCode(): number | null {
    return this.child?.exitCode ?? null;
  }

  get output(): string {
    return readFileSync(this.logFile, "utf8");
  }

  start(): this {
    const { folder, program, args, env, sockets = [] } = this.options;
    const inherited = {
      PATH: process.env["PATH"],
      HOME: folder,
      NODE_COMPILE_CACHE: process.env["NODE_COMPILE_CACHE"],
    };
    if (this.running) return this;
    for (const socket of sockets) rmSync(join(folder, socket), { force: true });
    this.child = new Child(program, args, { cwd: folder, log: this.logFile, env: { ...inherited, ...env } });
    return this;
  }

  /** Waits for a sign of life, and fails with the end of the program's output if none comes. */
  async until(sign: () => unknown): Promise<void> {
    const alive = await until(this.options.name, async () => !this.running || (await sign()), {
      timeout: 90_000,
    }).catch(() => false);
    if (!alive || !this.running) throw new Error(`${this.options.name} did not start:\n${this.output.slice(-2000)}`);
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.signal(signal);
  }

  async kill(): Promise<void> {
    await this.child?.kill();
  }

  async stop(): Promise<void> {
    await this.child?.stop();
  }

  private get logFile(): string {
    return join(this.options.folder, `${this.options.name}.log`);
  }
}
