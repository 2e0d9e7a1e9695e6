import { keepNamespaces } from "../kubernetes/namespaces.ts";
import { Loop } from "../system/loop.ts";
import { HOUR } from "../util/duration.ts";
import { moveChains } from "./chains.ts";
import { keepHouse } from "./housekeeping/index.ts";
import { IncidentController, STANDBY_DELAY } from "./incidents.ts";
import { mayMakeRoom, moveLine } from "./line.ts";
import { every, reporter, type StopFunction, stopping } from "./loops.ts";
import { readMeter } from "./meter.ts";
import type { Notifier } from "./notifier.ts";
import { Recovery } from "./runs/recovery.ts";
import { resync } from "./runs/resync.ts";
import type { Services } from "./services.ts";

/** Competes for the lease and, while holding it, runs the line, incident detection, the meter and housekeeping. */
export function lead(services: Services, notifier: Notifier): StopFunction {
  const { store, clusters, settings } = services;
  const { timing } = settings;
  const recovery = new Recovery(services, notifier);
  const lease = store.lease(timing.takeover);
  let detection = new IncidentController(clusters, settings);
  const epoch = store.epoch();
  let storeBackAt = 0;
  let anyWaiting = true;
  let anyChained = true;
  let rounds = 0;

  const watchIncidents = async (): Promise<void> => {
    const [incidents, windows, runs] = await Promise.all([
      store.incidents.open(),
      store.maintenance.all(),
      store.runs.open(),
    ]);
    if (await epoch.changed()) storeBackAt = Date.now();
    if (Date.now() < storeBackAt + STANDBY_DELAY) return;
    for (const incident of detection.observe({ incidents, windows, runs, store: store.embedded?.status })) {
      await store.incidents.save(incident, lease);
      await store.announce();
    }
  };
  const resyncAll = async (): Promise<void> => {
    await resync(services, rounds++);
    await store.announce();
  };
  const whileLeading = (task: string, interval: number, step: () => Promise<void>): Loop =>
    every(task, interval, async () => (lease.held ? step() : undefined), services);
  const line = whileLeading("the line", 1000, async () => void (anyWaiting = await moveLine(services, lease)));
  const chains = whileLeading("chains", 1000, async () => void (anyChained = await moveChains(services)));
  const loops = [
    line,
    chains,
    whileLeading("incidents", 1000, watchIncidents),
    whileLeading("the meter", 1000, () => readMeter(services, lease)),
    whileLeading("housekeeping", timing.sweep, () => keepHouse(services, notifier)),
    every("recovery", timing.sweep, () => recovery.step({ leading: lease.held }), services),
    whileLeading("the resync", timing.sweep, resyncAll),
    whileLeading("the groups' namespaces", 6 * timing.sweep, () => keepNamespaces(clusters, settings)),
    whileLeading("pruning", HOUR, () => store.prune()),
    whileLeading("re-encrypting secrets", HOUR, () => store.secrets.reencrypt()),
  ];

  const renew = async (): Promise<void> => {
    const led = lease.held;
    await lease.takeOrRenew();
    if (!lease.held || led) return;
    services.log.info("leading");
    // The detectors' state from an earlier term as leader is out of date.
    detection = new IncidentController(clusters, settings);
    for (const loop of loops) loop.nudge();
  };
  const renewal = new Loop(Math.min(500, timing.takeover / 4), renew, () => (storeBackAt = Date.now()));
  const unsubscribe = store.runs.onChange(() => {
    line.nudgeGently();
    if (anyChained) chains.nudge();
  });
  clusters.on("change", (...change) => {
    if (anyWaiting && mayMakeRoom(...change)) line.nudge();
  });
  return async () => {
    unsubscribe();
    await stopping(renewal, ...loops)();
    await lease.release().catch(reporter(services, "releasing the lease"));
  };
}
