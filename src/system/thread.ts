import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { SECOND } from "../util/duration.ts";
import { serial } from "./serial.ts";

// One thread does the work that would delay acknowledgements, a task at a time. It exists only while it is in use.

const ROLE = "gpubot's tasks";
/** The thread takes tens of megabytes, and a few tenths of a second to start again. */
const IDLE = 20 * SECOND;
/** This many bytes take a few milliseconds to read, which is less than it would cost to hand them over. */
const SMALL = 2 ** 16;

interface Call {
  readonly module: string;
  readonly name: string;
  readonly args: unknown[];
}

/** Loading a module fills this in, on the main thread and on the other alike. */
const tasks = new Map<string, Function>();
const serially = serial();
let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;

/**
 * Returns `task` as it runs on the thread, unless its input is small. Call this at the top level of a module, with its
 * `import.meta.url`. The thread loads that module, and gets copies of the arguments, in which a `Buffer` is a plain
 * `Uint8Array`.
 */
export function offloaded<A extends unknown[], R>(
  module: string,
  task: (...args: A) => R | Promise<R>,
  bytesOf: NoInfer<(...args: A) => number> = () => Infinity,
): (...args: A) => Promise<R> {
  const { name } = task;
  tasks.set(`${module}#${name}`, task);
  return async (...args) =>
    bytesOf(...args) <= SMALL ? task(...args) : serially(() => send<R>({ module, name, args }));
}

/** Resolves once the thread has done the tasks that it has now. */
export const threadCatchesUp = (): Promise<void> => serially(async () => undefined);

async function send<R>(call: Call): Promise<R> {
  clearTimeout(idle);
  const thread = (worker ??= start());
  thread.ref();
  thread.postMessage(call, []);
  try {
    const [result] = await once(thread, "message");
    return result;
  } finally {
    thread.unref();
    idle = setTimeout(stop, IDLE).unref();
  }
}

/** An error in a task ends the thread, and rejects that task alone. */
function start(): Worker {
  // A new thread reads these flags. Left to itself, it holds over 100 MB of garbage after a few large logs.
  setFlagsFromString("--expose-gc --max-semi-space-size=4");
  return new Worker(new URL(import.meta.url), { workerData: ROLE, execArgv: [] }).on("error", stop);
}

function stop(): void {
  void worker?.terminate();
  worker = undefined;
}

async function serve({ module, name, args }: Call): Promise<void> {
  await import(module);
  const task = tasks.get(`${module}#${name}`);
  if (!task) throw new Error(`${module} has no task ${name}`);
  parentPort?.postMessage(await task(...args), []);
  setImmediate(() => globalThis.gc?.());
}

if (workerData === ROLE) parentPort?.on("message", (call: Call) => void serve(call));
