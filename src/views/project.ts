import { nameOf } from "../diagnosis/names.ts";
import { atMost, code, duration, joined, say, type Text, time } from "../locales/phrase.ts";
import { type Replicated, type Stop, STOP_REASONS } from "../manifests/gpu-time.ts";
import { type Member, type Problem, refTo } from "../manifests/manifest.ts";
import type { Step } from "../manifests/plan.ts";
import { groupBy } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { type Card, note, present, type Section } from "./card.ts";

/** A step that the API server has tried. It has no `changes` if the object is new. */
export interface CheckedStep extends Step {
  readonly changes?: readonly string[];
  readonly warnings: readonly string[];
}

export interface Preview {
  readonly project: string;
  readonly steps: readonly CheckedStep[];
  readonly problems: readonly Problem[];
  readonly skipped: readonly string[];
}

const MAX_LINES = 25;

export function refusedCard(problems: readonly Problem[]): Card {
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

export function previewCard({ project, steps, skipped }: Preview, id: string, remark?: Text): Card {
  const intro = present(
    remark,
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

function stepSection(step: CheckedStep, project: string): Section {
  const { ref, manifest, changes, added, hold, job, warnings } = step;
  const isChanged = changes !== undefined && changes.length > 0;
  const state = say(isChanged ? "apply.changes" : changes ? "apply.unchanged" : "apply.new");
  const lines = present<Text>(
    ...atMost(MAX_LINES, (changes ?? []).map(code)),
    isChanged && manifest.kind === "ConfigMap" && say("apply.configMap"),
    step.project !== project && say("apply.otherProject", { project: step.project }),
    job &&
      !job.isRepeat &&
      say("apply.job", { gpus: job.spec.gpus, limit: duration(job.spec.timeLimitSeconds * SECOND) }),
    job?.earlier && say(job.isRepeat ? "apply.jobRepeat" : "apply.jobEarlier", { id: job.earlier }),
    hold && holdLine(hold),
    changes?.length !== 0 && added.length > 0 && say("apply.added", { fields: added.map(code) }),
    ...warnings.map((detail) => say("apply.warning", { detail })),
  );
  return { heading: joined(" · ", ref, state), lines };
}

const holdLine = ({ gpus, stop }: NonNullable<Step["hold"]>): Text =>
  say("apply.hold", { gpus, at: time(stop.at), why: STOP_REASONS[stop.rule] });

export function appliedLine({ ref, changes, hold }: CheckedStep, run?: string): Text {
  const state = say(changes ? (changes.length > 0 ? "apply.changed" : "apply.unchanged") : "apply.created");
  const outcome = run ? say("apply.submitted", { id: run }) : state;
  return joined(" · ", joined(": ", code(ref), outcome), hold && say("apply.until", { at: time(hold.stop.at) }));
}

export const doneCard = (title: Text, lines: Text[]): Card => ({
  ...note("good", ...lines),
  title,
  overflow: "done.txt",
});

export function stoppedCard(done: readonly Text[], failure: Text, untried: readonly string[]): Card {
  return {
    tone: "bad",
    title: say("apply.stopped"),
    sections: present<Section>(
      { lines: [failure, say("apply.retry")] },
      { heading: say("apply.doneHeading"), lines: done.length > 0 ? done : [say("apply.none")] },
      untried.length > 0 && { heading: say("apply.untriedHeading"), lines: untried.map(code) },
    ),
    overflow: "done.txt",
  };
}

export function deleteCard(doomed: readonly Member[], id: string): Card {
  const claims = doomed.filter(({ kind }) => kind === "PersistentVolumeClaim").map(({ name }) => code(name));
  const warning = claims.length > 0 && say("delete.data", { names: atMost(10, claims) });
  const lineOf = ({ kind, name, uid }: Member): Text =>
    joined(": ", code(refTo(kind, name)), kind === "Job" ? say("delete.run", { id: uid }) : undefined);
  return {
    tone: "waiting",
    title: say("delete.title", { count: doomed.length }),
    sections: [
      { lines: present(say("delete.intro"), warning) },
      ...[...groupBy(doomed, ({ project }) => project)].map(([project, members]) => ({
        heading: say("delete.project", { project }),
        lines: members.map(lineOf),
      })),
    ],
    buttons: [{ action: "apply", id, label: say("button.delete"), style: "danger" }],
    overflow: "delete.txt",
  };
}

export const scaledDownCard = (workload: Replicated, rule: Stop["rule"]): Card =>
  note("waiting", say("apply.scaledDown", { name: nameOf(workload), why: STOP_REASONS[rule] }));
