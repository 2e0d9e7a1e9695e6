import type { CardDelivery } from "../chat/delivery.ts";
import { HANDOVER } from "../chat/standby-alerts.ts";
import type { Settings } from "../config/settings.ts";
import { keepNamespaces } from "../kubernetes/namespaces.ts";
import { Loop } from "../system/loop.ts";
import { HOUR } from "../util/duration.ts";
import { keepHouse } from "./housekeeping/index.ts";
import { IncidentController } from "./incidents.ts";
import { mayMakeRoom, moveLine } from "./line.ts";
import { every, reporter, type Stop, stopping } from "./loops.ts";
import { readMeter } from "./meter.ts";
import type { Recovery } from "./runs/recovery.ts";
import { resync } from "./runs/resync.ts";
import type { Context } from "./services.ts";

/** Stands for the lease and, while it has it, runs the line, the incidents, the meter and the chores. */
export function lead(courier: CardDelivery, recovery: Recovery, settings: Settings, context: Context): Stop {
  const { store, clusters, timing } = context;
  const lease = store.lease(timing.takeover);
  let lookout = new IncidentController(clusters, settings);
  const epoch = store.epoch();
  let storeBackAt = 0;
  let anyWaiting = true;
  let sweeps = 0;

  const watchIncidents = async (): Promise<void> => {
    const [incidents, windows, runs] = await Promise.all([
      store.incidents.open(),
      store.maintenance.all(),
      store.runs.open(),
    ]);
    if (await epoch.changed()) storeBackAt = Date.now();
    if (Date.now() < storeBackAt + HANDOVER) return;
    for (const incident of lookout.look({ incidents, windows, runs, store: store.embedded?.status })) {
      await store.incidents.save(incident, lease);
      await store.announce();
    }
  };
  const sweepAll = async (): Promise<void> => {
    await resync(context, sweeps++);
    await store.announce();
  };
  const whileLeading = (task: string, interval: number, step: () => Promise<void>): Loop =>
    every(task, interval, async () => (lease.held ? step() : undefined), context);
  const line = whileLeading("the line", 1000, async () => void (anyWaiting = await moveLine(context, settings, lease)));
  const duties = [
    line,
    whileLeading("incidents", 1000, watchIncidents),
    whileLeading("the meter", 1000, () => readMeter(context, settings, lease)),
    whileLeading("housekeeping", timing.sweep, () => keepHouse(courier, settings, context)),
    every("recovery", timing.sweep, () => recovery.step({ leading: lease.held }), context),
    whileLeading("the sweep", timing.sweep, sweepAll),
    whileLeading("the groups' namespaces", 6 * timing.sweep, () => keepNamespaces(clusters, settings)),
    whileLeading("pruning", HOUR, () => store.prune()),
  ];

  const renew = async (): Promise<void> => {
    const led = lease.held;
    await lease.takeOrRenew();
    if (!lease.held || led) return;
    context.log.info("leading");
    // What it remembers from an earlier turn as leader is out of date.
    lookout = new IncidentController(clusters, settings);
    for (const loop of duties) loop.nudge();
  };
  const renewal = new Loop(Math.min(500, timing.takeover / 4), renew, () => (storeBackAt = Date.now()));
  const unsubscribe = store.runs.onChange(() => line.nudge());
  clusters.on("change", (...change) => {
    if (anyWaiting && mayMakeRoom(...change)) line.nudge();
  });
  return async () => {
    unsubscribe();
    await stopping(renewal, ...duties)();
    await lease.release().catch(reporter(context, "releasing the lease"));
  };
}
