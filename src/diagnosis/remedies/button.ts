import { digest } from "../../util/digest.ts";
import type { Finding, Remedy } from "../finding.ts";
import { type Change, patchOf, recreates } from "./change.ts";

export interface ButtonRemedy extends Remedy {
  /** The id changes whenever the remedy does, so that a click applies only what its reader was shown. */
  readonly id: string;
  readonly changes: readonly Change[];
  readonly deletes: boolean;
}

/** Returns the checked remedies that change only the group's own objects. The bot may not make or change bare pods. */
export function buttonRemedies(findings: readonly Finding[]): ButtonRemedy[] {
  return findings
    .flatMap(({ remedies }) => remedies)
    .flatMap((remedy) => {
      const { checked, by, options, changes = [] } = remedy;
      if (!checked || by !== "you" || changes.some(({ op, object }) => op === "patch" && object.kind === "Pod"))
        return [];
      const deletes = changes.some((change) => change.op === "delete" || (!options && recreates(change)));
      const id = digest(
        JSON.stringify(changes.map((change) => [change.object.metadata.uid, change.op === "patch" && patchOf(change)])),
      );
      return { ...remedy, changes, deletes, id };
    });
}
