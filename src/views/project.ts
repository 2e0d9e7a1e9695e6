import type { Applied, ApplyQuestion, CheckedStep, Deleted, DeleteQuestion, Steps } from "../answers/projects.ts";
import { hasEnded } from "../domain/run.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { atMost, code, duration, joined, say, type Text, time } from "../locales/phrase.ts";
import { STOP_REASONS } from "../manifests/gpu-time.ts";
import { type Member, type Problem, refTo } from "../manifests/manifest.ts";
import type { ApplyStep } from "../manifests/plan.ts";
import { groupBy, present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { type Card, note, type Section } from "./card.ts";
import { contentsSections } from "./files.ts";

const MAX_LINES = 25;

function refusedCard(problems: readonly Problem[]): Card {
  const sections = [...groupBy(problems, ({ file, ref }) => `${file}\n${ref}`).values()].map((found): Section => {
    const [{ file, ref }] = found;
    return {
      heading: file ? joined(" · ", file, ref) : say("apply.together"),
      lines: atMost(
        MAX_LINES,
        found.map(({ text }) => text),
      ),
    };
  });
  return { tone: "bad", title: say("apply.refused", { count: problems.length }), sections, overflow: "problems.txt" };
}

export function previewCard({ preview, confirmation: id, again }: ApplyQuestion): Card {
  const { project, steps, skipped, problems } = preview;
  if (!id) return refusedCard(problems);
  const intro = present(
    again && say(`apply.${again}`),
    say("apply.intro"),
    skipped.length > 0 && say("apply.skipped", { files: atMost(5, skipped.map(code)) }),
  );
  return {
    tone: "waiting",
    title: say("apply.title", { project }),
    sections: [{ lines: intro }, ...steps.map((step) => stepSection(step, project))],
    buttons: [{ action: "apply", id, label: say("button.apply"), style: "primary" }],
    overflow: "preview.txt",
  };
}

function jobLine({ gpus, pods, timeLimitSeconds }: RunSpec): Text {
  const limit = duration(timeLimitSeconds * SECOND);
  return pods
    ? say("apply.workers", { pods: pods.atOnce, gpus, limit, retries: pods.backoffLimit ?? 0 })
    : say("apply.job", { gpus, limit });
}

function stepSection(step: CheckedStep, project: string): Section {
  const { ref, manifest, changes, added, hold, job, warnings } = step;
  const isChanged = changes !== undefined && changes.length > 0;
  const state = say(isChanged ? "apply.changes" : changes ? "apply.unchanged" : "apply.new");
  const lines = present<Text>(
    ...atMost(MAX_LINES, (changes ?? []).map(code)),
    isChanged && manifest.kind === "ConfigMap" && say("apply.configMap"),
    step.project !== project && say("apply.otherProject", { project: step.project }),
    job && !job.isRepeat && jobLine(job.spec),
    job?.earlier && say(job.isRepeat ? "apply.jobRepeat" : "apply.jobEarlier", { id: job.earlier }),
    hold && holdLine(hold),
    changes?.length !== 0 && added.length > 0 && say("apply.added", { fields: added.map(code) }),
    ...warnings.map((detail) => say("apply.warning", { detail })),
  );
  return { heading: joined(" · ", ref, state), lines };
}

const holdLine = ({ gpus, stop }: NonNullable<ApplyStep["hold"]>): Text =>
  say("apply.hold", { gpus, at: time(stop.at), why: STOP_REASONS[stop.rule] });

function appliedLine({ ref, changes, hold }: CheckedStep, run?: string): Text {
  const state = say(changes ? (changes.length > 0 ? "apply.changed" : "apply.unchanged") : "apply.created");
  const outcome = run ? say("apply.submitted", { id: run }) : state;
  return joined(" · ", joined(": ", code(ref), outcome), hold && say("apply.until", { at: time(hold.stop.at) }));
}

function deletedLine({ ref, outcome }: Deleted["deleted"]["done"][number]): Text {
  if (typeof outcome === "string") return joined(": ", code(ref), say(`delete.${outcome}`));
  return joined(": ", code(ref), say(hasEnded(outcome) ? "cancel.done" : "cancel.later", { id: outcome.id }));
}

const doneCard = (title: Text, lines: Text[]): Card => ({ ...note("good", ...lines), title, overflow: "done.txt" });

export function confirmedProjectCard(answer: ApplyQuestion | Applied | Deleted): Card {
  if ("preview" in answer) return previewCard(answer);
  if ("deleted" in answer) {
    const { done, stopped } = answer.deleted;
    return stopped ? stoppedCard(done.map(deletedLine), stopped) : doneCard(say("delete.done"), done.map(deletedLine));
  }
  const { project, applied } = answer;
  const lines = applied.done.map(({ step, run }) => appliedLine(step, run));
  return applied.stopped
    ? stoppedCard(lines, applied.stopped)
    : doneCard(say("apply.done", { project }), [...lines, say("apply.next", { project })]);
}

function stoppedCard(done: readonly Text[], { ref, reason, untried }: NonNullable<Steps<unknown>["stopped"]>): Card {
  return {
    tone: "bad",
    title: say("apply.stopped"),
    sections: present<Section>(
      { lines: [joined(": ", code(ref), reason), say("apply.retry")] },
      { heading: say("apply.doneHeading"), lines: done.length > 0 ? done : [say("apply.none")] },
      untried.length > 0 && { heading: say("apply.untriedHeading"), lines: untried.map(code) },
    ),
    overflow: "done.txt",
  };
}

export function deleteCard(question: DeleteQuestion | undefined): Card {
  if (!question) return note("neutral", say("delete.nothing"));
  const { confirmation: id, members: doomed, volumes } = question;
  const claims = doomed.filter(({ kind }) => kind === "PersistentVolumeClaim").map(({ name }) => code(name));
  const warning = claims.length > 0 && say("delete.data", { names: atMost(10, claims) });
  const lineOf = ({ kind, name, uid }: Member): Text =>
    joined(": ", code(refTo(kind, name)), kind === "Job" ? say("delete.run", { id: uid }) : undefined);
  return {
    tone: "waiting",
    title: say("delete.title", { count: doomed.length }),
    sections: [
      { lines: present(say("delete.intro"), warning) },
      ...contentsSections(volumes),
      ...[...groupBy(doomed, ({ project }) => project)].map(([project, members]) => ({
        heading: say("delete.project", { project }),
        lines: members.map(lineOf),
      })),
    ],
    buttons: [{ action: "apply", id, label: say("button.delete"), style: "danger" }],
    overflow: "delete.txt",
  };
}
