import { hasEnded, type Run } from "../../domain/run.ts";
import type { Stage } from "../../runs/report.ts";
import type { Store } from "../../store/store.ts";
import { stageOfSweep } from "../../sweeps/stage.ts";
import { groupBy, present } from "../../util/collections.ts";

export interface Suggested {
  readonly run: Pick<Run, "id" | "spec">;
  readonly stage: Stage;
}

/** Offers a sweep in place of its members, unless part of a member's own id has been typed. */
export async function withSweeps(
  runs: readonly { run: Run; stage: Stage }[],
  typed: string,
  store: Store,
): Promise<Suggested[]> {
  const part = typed
    .trim()
    .toLowerCase()
    .replace(/^run-?$/, "");
  const alike = groupBy(runs, ({ run }) =>
    part.length > 2 && run.id.includes(part) ? run.id : (run.sweep?.id ?? run.id),
  );
  const suggested = [...alike].map(async ([id, own]): Promise<Suggested | undefined> => {
    if (id === own[0].run.id) return own[0];
    const sweep = await store.sweeps.get(id);
    return (
      sweep && {
        run: sweep,
        stage: stageOfSweep(
          sweep,
          own.filter(({ run }) => !hasEnded(run)),
        ),
      }
    );
  });
  return present(...(await Promise.all(suggested)));
}
