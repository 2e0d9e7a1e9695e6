import { Queue, Worker } from "bullmq";
import { z } from "zod";
import { within } from "../system/time.ts";
import { key, type Valkey } from "./valkey.ts";

const payload = z.object({ id: z.string() });

export interface Consumer {
  readonly concurrency: number;
  /** How soon another worker takes over the job of one that died. */
  readonly takeover: number;
  handle(id: string): Promise<void>;
}

/**
 * A BullMQ queue of ids to reconcile. Only one worker handles an id at a time, and a wake-up that comes meanwhile is
 * kept. Jobs carry no state and are not retried, since the resync wakes whatever is unfinished.
 */
export class WakeQueue {
  private readonly valkey: Valkey;
  private readonly queue: Queue;

  constructor(valkey: Valkey, name: string) {
    this.valkey = valkey;
    this.queue = new Queue(name, {
      connection: valkey.client,
      prefix: key("queue"),
      // With either check on, a queue that is created while Valkey is down hangs or stays broken.
      skipWaitingForReady: true,
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.queue.on("error", () => undefined);
  }

  /** Urgent ids overtake the others. */
  async wake(id: string, { urgent = false } = {}): Promise<void> {
    const options = { deduplication: { id, keepLastIfActive: true }, priority: urgent ? 0 : 1 };
    await this.valkey.call(() => this.queue.add("wake", { id }, options));
  }

  async wakeAt(id: string, at: number): Promise<void> {
    await this.valkey.call(() =>
      this.queue.add("wake", { id }, { jobId: `${id}-${at}`, delay: Math.max(0, at - Date.now()) }),
    );
  }

  /** Returns a stop function, which gives running jobs a few seconds to finish. */
  consume(consumer: Consumer): () => Promise<void> {
    const connection = this.valkey.patientConnection();
    const worker = new Worker(this.queue.name, (job) => consumer.handle(payload.parse(job.data).id), {
      connection,
      prefix: key("queue"),
      concurrency: consumer.concurrency,
      lockDuration: consumer.takeover,
      stalledInterval: Math.ceil(consumer.takeover / 4),
      maxStalledCount: 100,
      runRetryDelay: 500,
    });
    worker.on("error", () => undefined);
    return async () => {
      // A graceful close hangs for as long as Valkey is down.
      await within(
        5000,
        worker.close(this.valkey.client.status !== "ready").catch(() => undefined),
      );
      connection.disconnect();
    };
  }
}
