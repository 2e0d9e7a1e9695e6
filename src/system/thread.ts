import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { SECOND } from "../util/duration.ts";
import { serial } from "./serial.ts";

const ROLE = "gpubot's tasks";
/** A thread takes tens of megabytes, and a few tenths of a second to start again. */
const IDLE = 20 * SECOND;

interface Call {
  readonly module: string;
  readonly name: string;
  readonly args: unknown[];
}

/** Loading a module fills this in, on the main thread and on a worker alike. */
const tasks = new Map<string, Function>();

/** A thread for work that would delay acknowledgements. It does one task at a time, and exists only while it is in use. */
export class Thread {
  private readonly serially = serial();
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;

  /**
   * Returns `task` as it runs on this thread. Call it at the top level of a module, with its `import.meta.url`. The
   * thread loads that module, and gets copies of the arguments, in which a `Buffer` is a plain `Uint8Array`.
   */
  task<A extends unknown[], R>(module: string, task: (...args: A) => R | Promise<R>): (...args: A) => Promise<R> {
    const { name } = task;
    tasks.set(`${module}#${name}`, task);
    return (...args) => this.serially(() => this.call<R>({ module, name, args }));
  }

  private async call<R>(call: Call): Promise<R> {
    clearTimeout(this.idle);
    const worker = (this.worker ??= this.start());
    worker.ref();
    worker.postMessage(call, []);
    try {
      const [result] = await once(worker, "message");
      return result;
    } finally {
      worker.unref();
      this.idle = setTimeout(() => this.stop(), IDLE).unref();
    }
  }

  /** An error in a task ends the thread, and rejects that task alone. */
  private start(): Worker {
    return new Worker(new URL(import.meta.url), { workerData: ROLE, execArgv: [] }).on("error", () => this.stop());
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}

const reading = new Thread();

/** This many bytes take a few milliseconds to read, which is less than it would cost to hand them over. */
const SMALL = 2 ** 16;

/** Returns `task` as it runs on the thread that all large files share, so that only one at a time is being read. */
export function offloaded<A extends unknown[], R>(
  module: string,
  task: (...args: A) => R | Promise<R>,
  bytesOf: NoInfer<(...args: A) => number>,
): (...args: A) => Promise<R> {
  const onThread = reading.task(module, task);
  return async (...args) => (bytesOf(...args) <= SMALL ? task(...args) : onThread(...args));
}

async function serve({ module, name, args }: Call): Promise<void> {
  await import(module);
  const task = tasks.get(`${module}#${name}`);
  if (!task) throw new Error(`${module} has no task ${name}`);
  parentPort?.postMessage(await task(...args), []);
}

if (workerData === ROLE) parentPort?.on("message", (call: Call) => void serve(call));
