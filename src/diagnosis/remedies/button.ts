import { digest } from "../../util/digest.ts";
import type { Finding, Remedy } from "../finding.ts";
import { type Change, patchOf, recreates } from "./change.ts";

export interface ButtonRemedy extends Remedy {
  /** The id changes whenever the remedy does, so that a click applies only what its reader was shown. */
  readonly id: string;
  readonly changes: readonly Change[];
  readonly deletes: boolean;
}

/** A checked remedy that changes only the group's own objects is a button. The bot may not make or change bare pods. */
export const hasButton = ({ checked = false, by, changes = [] }: Remedy): boolean =>
  checked && by === "you" && !changes.some(({ op, object }) => op === "patch" && object.kind === "Pod");

export function buttonRemedies(findings: readonly Finding[]): ButtonRemedy[] {
  return findings
    .flatMap(({ remedies }) => remedies.filter(hasButton))
    .map((remedy) => {
      const { options, changes = [] } = remedy;
      const deletes = changes.some((change) => change.op === "delete" || (!options && recreates(change)));
      const id = digest(
        JSON.stringify(changes.map((change) => [change.object.metadata.uid, change.op === "patch" && patchOf(change)])),
      );
      return { ...remedy, changes, deletes, id };
    });
}
