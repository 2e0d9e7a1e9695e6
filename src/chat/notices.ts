import type { Settings } from "../config/settings.ts";
import type { Cluster } from "../kubernetes/cluster.ts";
import { say } from "../locales/phrase.ts";
import { DAY } from "../model/duration.ts";
import type { Group } from "../model/group.ts";
import { deadlineOf } from "../model/pods.ts";
import { type Ending, messageKeys, type Run } from "../model/run.ts";
import type { Context } from "../runs/context.ts";
import { podOf } from "../runs/in-cluster.ts";
import { reportOn } from "../runs/report.ts";
import { ANNOUNCEMENTS } from "../store/store.ts";
import { serial } from "../support/serial.ts";
import { pause } from "../support/time.ts";
import { note } from "../views/card.ts";
import { shellGuide } from "../views/exec.ts";
import { resultsCard } from "../views/results.ts";
import { endPing, runCard, warningPing } from "../views/run.ts";
import { announceAll, PERSISTENCE } from "./announcements.ts";
import { groupReader, staffReader } from "./audiences.ts";
import type { Change, Courier } from "./courier.ts";
import { Pacer } from "./pacer.ts";
import { resultsOf } from "./results.ts";

interface Place {
  readonly group: Group;
  readonly cluster: Cluster;
}

export class Notices {
  private readonly courier: Courier;
  private readonly settings: Settings;
  private readonly context: Context;
  private readonly pacer: Pacer;
  private readonly inTurn = serial();

  constructor(courier: Courier, settings: Settings, context: Context) {
    this.courier = courier;
    this.settings = settings;
    this.context = context;
    this.pacer = new Pacer(context);
  }

  async send(name: string): Promise<void> {
    const { store, clusters } = this.context;
    if (name === ANNOUNCEMENTS) return announceAll(store, this.courier, this.settings);
    let run = await store.runs.get(name);
    const place = run && clusters.find(run.group);
    if (!run || !place || run.told) return;
    if (!run.attempt.ending) {
      await this.showProgress(run, place);
      // A worker that froze meanwhile has just written over the final card that another sent.
      run = await store.runs.get(name);
      if (!run?.told) return;
    }
    if (run.attempt.ending) await this.showEnd(run, run.attempt.ending, place);
  }

  private async showProgress(run: Run, { group, cluster }: Place): Promise<void> {
    const { courier } = this;
    const { id, channel, attempt } = run;
    // A process that has just started would explain a wait from half a picture.
    if (cluster.link === "loading" && (await courier.wasSent(id))) return;
    if (attempt.phase === "waiting") {
      if (this.pacer.awaitsTurn(run)) return;
      // Its card costs a diagnosis. Many are woken together, and commands are acknowledged between them.
      await this.inTurn(() => pause(1));
    }
    const snapshot = cluster.snapshot();
    const address = { channel, reader: groupReader(group) };
    let hadTurn = true;
    const mayGo = async (change: Change): Promise<boolean> => (hadTurn = await this.pacer.mayGo(run, change));
    const replyTo = await courier.deliver({
      ...address,
      key: id,
      card: runCard(reportOn(run, group, snapshot, this.context)),
      mayGo,
    });
    if (!replyTo && hadTurn) await this.tellStaffOfRefusal(group);

    const pod = attempt.phase === "running" && !run.cancelledBy ? podOf(run, snapshot) : undefined;
    if (pod && replyTo && run.spec.purpose === "dev")
      await courier.deliverInThread({ ...address, key: messageKeys(run).guide, card: shellGuide(run) }, replyTo, id);
    const warning = pod && warningPing(run, deadlineOf(pod) ?? Infinity, snapshot.now);
    if (warning) await courier.deliver({ ...address, key: messageKeys(run).warning, card: warning, replyTo });
  }

  private async showEnd(run: Run, ending: Ending, { group, cluster }: Place): Promise<void> {
    const { courier } = this;
    const { store } = this.context;
    const { id, channel, attempt } = run;
    const address = { channel, reader: groupReader(group) };
    const log = attempt.tail?.partial && !ending.gpuReport ? await store.runs.log(id) : undefined;
    const card = runCard(reportOn(run, group, cluster.snapshot(), this.context), log);
    const replyTo = await courier.deliver({ ...address, key: id, card });
    if (!replyTo) await this.tellStaffOfRefusal(group);
    const results = replyTo && (await resultsOf(run, store));
    if (results)
      await courier.deliver({ ...address, key: messageKeys(run).results, card: resultsCard(id, results), replyTo });
    const pinged =
      replyTo &&
      (await courier.deliver({ ...address, key: messageKeys(run).end, card: endPing(run, ending), replyTo }));
    if (pinged || Date.now() - ending.at > PERSISTENCE) await store.runs.update(id, (now) => ({ ...now, told: true }));
  }

  private async tellStaffOfRefusal(group: Group): Promise<void> {
    const { channel } = this.settings.staff;
    const key = `refused:${group.channel}:${Math.floor(Date.now() / DAY)}`;
    const card = note("bad", say("notice.channelRefuses", { group: group.name }));
    if (channel) await this.courier.deliver({ key, channel, card, reader: staffReader(this.settings) });
  }
}
