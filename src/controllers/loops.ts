import { LeaseLost } from "../store/lease.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { Loop } from "../system/loop.ts";
import type { Services } from "./services.ts";

export type StopFunction = () => Promise<void>;

export function together(...stops: readonly StopFunction[]): StopFunction {
  return async () => {
    await Promise.all(stops.map((stop) => stop()));
  };
}

/** Logs a loop's errors, except a store outage, which is logged once elsewhere, and a lost lease, which is normal. */
export function reporter({ log }: Pick<Services, "log">, task: string): (error: unknown) => void {
  return (err) => {
    if (!(err instanceof StoreUnavailable || err instanceof LeaseLost))
      log.warn({ err }, `${task} failed; it will be tried again`);
  };
}

export const every = (
  task: string,
  interval: number,
  step: () => Promise<unknown>,
  services: Pick<Services, "log">,
): Loop => new Loop(interval, step, reporter(services, task));

export const stopping = (...loops: readonly Loop[]): StopFunction =>
  together(...loops.map((loop) => () => loop.stop()));
