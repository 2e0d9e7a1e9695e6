import { pause } from "./time.ts";

/** Runs a step every `interval`, or sooner when nudged, and never two at once. */
export class Loop {
  private readonly stopped = new AbortController();
  private nudged = new AbortController();
  private readonly finished: Promise<void>;

  constructor(interval: number, step: () => Promise<unknown>, onError: (error: unknown) => void) {
    this.finished = this.run(interval, step, onError);
  }

  nudge(): void {
    this.nudged.abort();
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    this.nudge();
    await this.finished;
  }

  private async run(interval: number, step: () => Promise<unknown>, onError: (error: unknown) => void): Promise<void> {
    await pause(0);
    while (!this.stopped.signal.aborted) {
      this.nudged = new AbortController();
      await step().catch(onError);
      await pause(interval, this.nudged.signal);
      // Lets a burst of nudges gather into one step.
      await pause(5);
    }
  }
}
