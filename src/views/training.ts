import type { Run } from "../domain/run.ts";
import type { Figure, TrainingProgress } from "../domain/training.ts";
import { code, confidential, duration, joined, say, type Text, time } from "../locales/phrase.ts";
import { byImportance } from "../training/figures.ts";
import { present } from "../util/collections.ts";
import { MINUTE, SECOND } from "../util/duration.ts";
import type { Section } from "./card.ts";

const BAR_CELLS = 12;
const SHOWN_FIGURES = 8;

export const figuresLine = (figures: readonly Figure[]): Text =>
  joined(" ", ...figures.map(({ name, value }) => code(`${name}=${value}`)));

function barLine({ fraction, step, steps, epoch, epochs }: TrainingProgress): Text {
  const full = Math.floor(fraction * BAR_CELLS);
  return joined(
    " · ",
    joined(" ", code("█".repeat(full).padEnd(BAR_CELLS, "░")), `${Math.floor(fraction * 100 + 1e-9)}%`),
    epoch === undefined ? undefined : say("training.epoch", { epoch: epochs ? `${epoch}/${epochs}` : String(epoch) }),
    say("training.step", { step: `${step}/${steps}` }),
  );
}

/** Returns how long the run needs if that is more than its limit, which may have been raised since the last estimate. */
const overrunOf = ({ spec, attempt: { training: { needs = 0 } = {} } }: Run): number | undefined =>
  needs > spec.timeLimitSeconds * SECOND ? needs : undefined;

/** The estimate is rounded up, since it is offered as the next limit. */
export function overrunLine({ spec }: Run, needs: number): Text {
  const unit = needs > 60 * MINUTE ? 10 * MINUTE : MINUTE;
  return say("training.overrun", {
    needs: duration(Math.ceil(needs / unit) * unit),
    limit: duration(spec.timeLimitSeconds * SECOND),
  });
}

/** An ended run shows its bar only if it was cut short. */
export function trainingSections(run: Run, now = 0): Section[] {
  const { ending, stopping, training: { progress, figures } = {} } = run.attempt;
  const needs = overrunOf(run);
  const isLive = !ending && !stopping && !run.cancelledBy;
  const lines = present(
    progress && ending?.outcome !== "succeeded" && barLine(progress),
    isLive &&
      progress?.endsAt !== undefined &&
      progress.endsAt > now &&
      say(`training.ends.${progress.scope}`, { at: time(progress.endsAt) }),
    isLive && needs !== undefined && joined(" ", "⚠️", overrunLine(run, needs)),
    figures &&
      confidential(
        run.namespace,
        say(ending ? "training.final" : "training.latest", {
          figures: figuresLine(figures.toSorted(byImportance).slice(0, SHOWN_FIGURES)),
        }),
      ),
  );
  return lines.length > 0 ? [{ lines }] : [];
}
