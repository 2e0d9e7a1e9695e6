import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { messageOf } from "../system/log.ts";
import { pause } from "../system/time.ts";

export const VALKEY_SOCKET = "valkey.sock";
const SOCKETS = /^(valkey|lock-\w+)\.sock$/;
/** The kernel limits a socket's path to about 100 bytes, its name included. */
const MAX_PATH_BYTES = 80;
/** The Valkey of a bot that was just killed needs a moment to end. */
const LOCK_TIMEOUT = 3000;

/** The embedded Valkey's folder. Its sockets lie inside it, so every spelling of its path finds the same ones. */
export class DataFolder implements Disposable {
  readonly path: string;
  private readonly shortPath: string;
  private readonly cleanup = new DisposableStack();

  constructor(path: string) {
    this.path = path;
    try {
      mkdirSync(path, { recursive: true, mode: 0o700 });
      this.shortPath = Buffer.byteLength(path) <= MAX_PATH_BYTES ? path : this.shortcut();
    } catch (error) {
      throw this.unusable(messageOf(error));
    }
  }

  /** The address at which this process reaches the folder's Valkey. */
  get address(): string {
    return join(this.shortPath, VALKEY_SOCKET);
  }

  isServed(): Promise<boolean> {
    return isListening(this.address);
  }

  /** Locks the folder until this process releases it or dies, since two servers on one file would corrupt it. */
  async lock(): Promise<void> {
    const deadline = Date.now() + LOCK_TIMEOUT;
    while (!(await this.tryLock().catch((error: unknown) => Promise.reject(this.unusable(messageOf(error)))))) {
      if (Date.now() > deadline) throw new UserError(say("store.inUse", { folder: this.path }));
      await pause(randomInt(20, 200));
    }
  }

  filesLike(pattern: RegExp): string[] {
    return readdirSync(this.path).filter((name) => pattern.test(name));
  }

  remove(names: readonly string[]): void {
    for (const name of names) rmSync(join(this.path, name), { force: true });
  }

  unusable(detail: string): UserError {
    const folder = this.path;
    return new UserError(
      /no space left/i.test(detail) ? say("store.diskFull", { folder }) : say("store.noFolder", { folder, detail }),
    );
  }

  [Symbol.dispose](): void {
    this.cleanup.dispose();
  }

  /** Node has no file locks. Each contender listens before it looks for others, so two cannot both find none. */
  private async tryLock(): Promise<boolean> {
    using attempt = new DisposableStack();
    const own = `lock-${randomBytes(4).toString("hex")}.sock`;
    const server = attempt.adopt(
      createServer((socket) => socket.destroy()),
      (one) => one.close(),
    );
    await once(server.listen({ path: join(this.shortPath, own), writableAll: true }), "listening");
    const others = this.filesLike(SOCKETS).filter((name) => name !== own);
    for (const name of others) if (await isListening(join(this.shortPath, name))) return false;
    this.remove(others);
    this.cleanup.use(attempt.move());
    return true;
  }

  private shortcut(): string {
    if (process.platform === "linux") return `/proc/self/fd/${this.cleanup.adopt(openSync(this.path, "r"), closeSync)}`;
    const scratch = mkdtempSync(join(tmpdir(), "gpubot-"));
    this.cleanup.defer(() => rmSync(scratch, { recursive: true, force: true }));
    symlinkSync(this.path, join(scratch, "data"));
    return join(scratch, "data");
  }
}

/** A socket that is busy, or another user's, counts as listening. */
function isListening(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    }).on("error", ({ code }: NodeJS.ErrnoException) => resolve(code !== "ENOENT" && code !== "ECONNREFUSED"));
  });
}
