import { pause } from "./time.ts";

const MIN_REST = 100;

/** Runs a step every `interval`, or sooner when nudged, and never two at once. */
export class Loop {
  private readonly stopped = new AbortController();
  private nudged = new AbortController();
  private asked = new AbortController();
  private readonly finished: Promise<void>;

  constructor(interval: number, step: () => Promise<unknown>, onError: (error: unknown) => void) {
    this.finished = this.run(interval, step, onError);
  }

  nudge(): void {
    this.asked.abort();
    this.nudged.abort();
  }

  /** Brings the next step forward, but lets the loop first rest for three times as long as its last step took. */
  nudgeGently(): void {
    this.asked.abort();
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    this.nudge();
    await this.finished;
  }

  private async run(interval: number, step: () => Promise<unknown>, onError: (error: unknown) => void): Promise<void> {
    await pause(0);
    while (!this.stopped.signal.aborted) {
      [this.asked, this.nudged] = [new AbortController(), new AbortController()];
      const start = performance.now();
      await step().catch(onError);
      const rest = Math.min(interval, Math.max(MIN_REST, 3 * (performance.now() - start)));
      await Promise.all([pause(rest, this.nudged.signal), pause(interval, this.asked.signal)]);
      // Lets a burst of nudges gather into one step.
      await pause(5);
    }
  }
}
