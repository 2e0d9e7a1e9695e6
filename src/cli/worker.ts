import { Courier } from "../chat/courier.ts";
import { keepHouse } from "../chat/housekeeping.ts";
import { Lookout } from "../chat/lookout.ts";
import { ANNOUNCEMENTS, Notices } from "../chat/notices.ts";
import { Recovery } from "../chat/recovery.ts";
import { HANDOVER } from "../chat/standby.ts";
import type { Settings } from "../config/settings.ts";
import type { Channels } from "../discord/channels.ts";
import { hasEnded, RUN_LABEL } from "../model/run.ts";
import type { Context } from "../runs/context.ts";
import { moveLine } from "../runs/line.ts";
import { readMeter } from "../runs/meter.ts";
import { reconcile } from "../runs/reconcile.ts";
import { sweep } from "../runs/sweep.ts";
import { LeaseLost } from "../store/lease.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { Loop } from "../support/time.ts";

export type Stop = () => Promise<void>;

export async function stopAll(stops: readonly Stop[]): Promise<void> {
  await Promise.all(stops.map((stop) => stop()));
}

/** A lost store is logged once, where it is noticed; a lost lease is no fault. */
export function reporter({ log }: Context, task: string): (error: unknown) => void {
  return (err) => {
    if (!(err instanceof StoreUnavailable || err instanceof LeaseLost))
      log.warn({ err }, `${task} failed; it will be tried again`);
  };
}

/** Every worker reconciles runs and sends notices; the one that holds the lease also leads. */
export function startWorker(channels: Channels, settings: Settings, context: Context): Stop {
  const { store, clusters, timing, log } = context;
  const courier = new Courier(channels, store.deliveries, log);
  clusters.on("change", (_, object) => {
    const id = object?.metadata.labels[RUN_LABEL];
    if (id) store.runQueue.wake(id, { urgent: true }).catch(reporter(context, "waking a run"));
  });
  const reconcileAndShow = async (id: string): Promise<void> => {
    const run = await reconcile(id, context).catch(reporter(context, `reconciling ${id}`));
    if (!run?.told) await store.noticeQueue.wake(id, { urgent: run ? hasEnded(run) : false });
  };
  const notices = new Notices(courier, settings, context);
  const send = (name: string): Promise<void> => notices.send(name).catch(reporter(context, `notice ${name}`));
  const stops = [
    store.runQueue.consume({ concurrency: 16, takeover: timing.takeover, handle: reconcileAndShow }),
    store.noticeQueue.consume({ concurrency: 32, takeover: timing.takeover, handle: send }),
    lead(courier, new Recovery(channels, courier, context), settings, context),
  ];
  log.info("worker started");
  return () => stopAll(stops);
}

function lead(courier: Courier, recovery: Recovery, settings: Settings, context: Context): Stop {
  const { store, clusters, timing } = context;
  const lease = store.lease(timing.takeover);
  let lookout = new Lookout(clusters, settings);
  const epoch = store.epoch();
  let storeBackAt = 0;
  let anyWaiting = true;

  const watchIncidents = async (): Promise<void> => {
    const [incidents, windows, runs] = await Promise.all([
      store.incidents.open(),
      store.maintenance.all(),
      store.runs.open(),
    ]);
    if (await epoch.changed()) storeBackAt = Date.now();
    if (Date.now() < storeBackAt + HANDOVER) return;
    for (const incident of lookout.look({ incidents, windows, runs })) {
      await store.incidents.save(incident, lease);
      await store.noticeQueue.wake(ANNOUNCEMENTS, { urgent: true });
    }
  };
  const sweepAll = async (): Promise<void> => {
    await sweep(context);
    await store.noticeQueue.wake(ANNOUNCEMENTS, { urgent: true });
  };
  const whileLeading = (task: string, interval: number, step: () => Promise<void>): Loop =>
    new Loop(interval, async () => (lease.held ? step() : undefined), reporter(context, task));
  const line = whileLeading("the line", 1000, async () => void (anyWaiting = await moveLine(context, settings, lease)));
  const duties = [
    line,
    whileLeading("incidents", 1000, watchIncidents),
    whileLeading("the meter", 1000, () => readMeter(context, settings)),
    whileLeading("housekeeping", timing.sweep, () => keepHouse(courier, settings, context)),
    new Loop(timing.sweep, () => recovery.step({ leading: lease.held }), reporter(context, "recovery")),
    whileLeading("the sweep", timing.sweep, sweepAll),
    whileLeading("pruning", timing.sweep * 720, () => store.prune()),
  ];

  const renew = async (): Promise<void> => {
    const led = lease.held;
    await lease.takeOrRenew();
    if (!lease.held || led) return;
    context.log.info("leading");
    // What it remembers from an earlier turn as leader is out of date.
    lookout = new Lookout(clusters, settings);
    for (const duty of duties) duty.nudge();
  };
  const renewal = new Loop(Math.min(500, timing.takeover / 4), renew, () => (storeBackAt = Date.now()));
  const unsubscribe = store.runs.onChange(() => line.nudge());
  clusters.on("change", (kind) => {
    if (anyWaiting && kind !== "Event" && kind !== "Lease" && kind !== "EndpointSlice") line.nudge();
  });
  return async () => {
    unsubscribe();
    await Promise.all([renewal, ...duties].map((loop) => loop.stop()));
    await lease.release().catch(reporter(context, "releasing the lease"));
  };
}
