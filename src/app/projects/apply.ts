import { mentions, type Suggestion } from "../../../commands/command.ts";
import type { Settings } from "../../config/settings.ts";
import { cancel } from "../../controllers/runs/cancel.ts";
import type { Site } from "../../controllers/services.ts";
import { hasEnded } from "../../domain/run.ts";
import { ApiError, hasStatus } from "../../kubernetes/api.ts";
import { applyObject, deleteMember, lacksRight, listMembers } from "../../kubernetes/apply.ts";
import { code, joined, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { answersTo, type Member, refTo } from "../../manifests/manifest.ts";
import { projectOfRun } from "../../manifests/plan.ts";
import type { Upload } from "../../manifests/read.ts";
import { withoutValues } from "../../manifests/server-words.ts";
import type { Offer } from "../../store/records.ts";
import { StoreUnavailable, unlessStoreAway } from "../../store/valkey.ts";
import { unique } from "../../util/collections.ts";
import { type Attachment, extensionOf } from "../../util/files.ts";
import { decodeText } from "../../util/text-file.ts";
import { type Card, note } from "../../views/card.ts";
import {
  appliedLine,
  deleteCard,
  doneCard,
  type Preview,
  previewCard,
  refusedCard,
  stoppedCard,
  type CheckedStep,
} from "../../views/project.ts";
import { submit } from "../runs/submit.ts";
import { readUploads } from "../uploads.ts";
import { previewOf } from "./preview.ts";

const MAX_FILES = 500;
/** Discord waits three seconds for suggestions. */
const SUGGESTION_TIMEOUT = 2000;

interface Task {
  readonly ref: string;
  /** Says what it did. */
  perform(): Promise<Text>;
}

const changeOf = ({ ref, existing, changes }: CheckedStep): string =>
  JSON.stringify([ref, existing?.metadata.uid, changes]);

/** What one group applies from manifests, and deletes again. Each is offered first, and done on its asker's word. */
export class Project {
  private readonly site: Site;
  private readonly settings: Settings;

  constructor(site: Site, settings: Settings) {
    this.site = site;
    this.settings = settings;
  }

  async offerApply(attachment: Attachment): Promise<Card> {
    const all = await readUploads(attachment, { files: MAX_FILES });
    const isZip = extensionOf(attachment.name) === ".zip";
    const files = all
      .filter(({ name }) => !isZip || /\.(ya?ml|json)(\.txt)?$/i.test(name))
      .map(({ name, data }) => ({ name, text: decodeText(data) }));
    const upload = { name: attachment.name.slice(0, 100), files };
    return this.offer(upload, await this.asking(() => previewOf(upload, this.site, this.settings)));
  }

  /** Without a name, everything that the group has applied. */
  async offerDelete(typed = ""): Promise<Card> {
    const name = typed.trim().replaceAll("`", "").toLowerCase();
    const members = await this.asking(() => this.members());
    if (members.length === 0) return note("neutral", say("delete.nothing"));
    const doomed = members.filter((member) => !name || answersTo(member, name));
    const projects = unique(members.map(({ project }) => project)).map(code);
    if (doomed.length === 0) throw new UserError(say("delete.notFound", { name: name.slice(0, 100), projects }));
    return deleteCard(doomed, await this.site.store.plans.add({ ...this.asker, doomed }));
  }

  async suggest(typed: string): Promise<Suggestion[]> {
    const members = await this.asking(() => this.members(SUGGESTION_TIMEOUT));
    return unique([...members.map(({ project }) => project), ...members.map(({ kind, name }) => refTo(kind, name))])
      .filter((value) => value.length <= 100 && mentions(typed, value))
      .map((value) => ({ value, label: value }));
  }

  async confirm(id: string): Promise<Card> {
    const { store, user, group } = this.site;
    const offer = await store.plans.get(id);
    if (offer?.user !== user || offer.group !== group.name) throw new UserError(say("cancel.expired"));
    if ("doomed" in offer) return this.delete(offer.doomed);

    const preview = await this.asking(() => previewOf(offer.upload, this.site, this.settings));
    const isAsShown = preview.steps.every((step) => step.changes?.length === 0 || offer.shown.includes(changeOf(step)));
    if (offer.isUsed) return this.offer(offer.upload, preview, say("apply.used"));
    if (preview.problems.length > 0 || !isAsShown) return this.offer(offer.upload, preview, say("apply.changedSince"));
    const tasks = preview.steps.map((step) => ({ ref: step.ref, perform: () => this.applyStep(step, id) }));
    const { project } = preview;
    return this.perform(tasks, async (done) => {
      await store.plans.set(id, { ...offer, isUsed: true }).catch(unlessStoreAway);
      return doneCard(say("apply.done", { project }), [...done, say("apply.next", { project })]);
    });
  }

  private get asker(): Pick<Offer, "format" | "user" | "group"> {
    return { format: 1, user: this.site.user, group: this.site.group.name };
  }

  private async offer(upload: Upload, preview: Preview, remark?: Text): Promise<Card> {
    if (preview.problems.length > 0) return refusedCard(preview.problems);
    const id = await this.site.store.plans.add({ ...this.asker, upload, shown: preview.steps.map(changeOf) });
    return previewCard(preview, id, remark);
  }

  private async applyStep(step: CheckedStep, offer: string): Promise<Text> {
    const { group, cluster, store, user } = this.site;
    const { ref, job, manifest, existing } = step;
    if (!job) {
      await applyObject(cluster.api, group.namespace, manifest, existing?.metadata.uid).catch((error: unknown) => {
        throw error instanceof ApiError ? new ApiError(error.status, withoutValues(error.message, manifest)) : error;
      });
      return appliedLine(step);
    }
    if (job.isRepeat) return appliedLine(step, job.earlier);
    const run = await submit(
      { request: `${offer}/${ref}`, author: user, spec: job.spec },
      group,
      cluster.snapshot(),
      store,
    );
    return appliedLine(step, run.id);
  }

  /** Pods before what they use. Only what was shown goes, and only if it is still the project's. */
  private async delete(doomed: readonly Member[]): Promise<Card> {
    const { cluster, group, user } = this.site;
    const present = new Set((await this.asking(() => this.members())).map(({ uid }) => uid));
    const tasks = doomed.toReversed().map((member): Task => {
      const ref = refTo(member.kind, member.name);
      const remove = async (): Promise<Text> => {
        if (!present.has(member.uid)) return say("delete.gone");
        if (member.kind !== "Job")
          return deleteMember(cluster.api, group.namespace, member).then(() => say("delete.deleted"));
        const run = await cancel(member.uid, user, this.site);
        return say(hasEnded(run) ? "cancel.done" : "cancel.later", { id: run.id });
      };
      return { ref, perform: async () => joined(": ", code(ref), await remove()) };
    });
    return this.perform(tasks, (done) => doneCard(say("delete.done"), done));
  }

  /** In order, up to the first that fails. */
  private async perform(tasks: readonly Task[], cardFor: (done: Text[]) => Card | Promise<Card>): Promise<Card> {
    const done: Text[] = [];
    for (const task of tasks) {
      try {
        done.push(await task.perform());
      } catch (error) {
        const untried = tasks.slice(done.length + 1).map(({ ref }) => ref);
        return stoppedCard(done, joined(": ", code(task.ref), this.failure(error)), untried);
      }
    }
    return cardFor(done);
  }

  private failure(error: unknown): Text {
    const { group, log, request } = this.site;
    if (error instanceof UserError) return joined(" ", ...error.reasons);
    if (lacksRight(error)) return say("feature.forbidden", { namespace: group.namespace });
    if (error instanceof ApiError && error.status >= 400 && error.status < 500)
      return say("apply.serverRefuses", { detail: error.message });
    if (error instanceof ApiError || error instanceof StoreUnavailable) return say("apply.unknownOutcome");
    log.error({ err: error, request }, "command failed");
    return say("refusal.bug", { request });
  }

  private async members(timeout?: number): Promise<Member[]> {
    const { cluster, group, store } = this.site;
    const [objects, runs] = await Promise.all([listMembers(cluster.api, group.namespace, timeout), store.runs.open()]);
    const jobs = runs.flatMap((run): Member[] => {
      const project = run.group === group.name && !hasEnded(run) && projectOfRun(run);
      return project ? [{ kind: "Job", name: run.spec.name ?? run.id, uid: run.id, project }] : [];
    });
    return [...objects, ...jobs];
  }

  /** For what only reads. */
  private async asking<T>(ask: () => Promise<T>): Promise<T> {
    const { cluster, group } = this.site;
    if (cluster.link !== "current") throw new UserError(say("apply.unreachable"));
    return ask().catch((error: unknown) => {
      if (hasStatus(error, 401, 403)) throw new UserError(say("feature.forbidden", { namespace: group.namespace }));
      throw error instanceof ApiError ? new UserError(say("apply.unreachable")) : error;
    });
  }
}
