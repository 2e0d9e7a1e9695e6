import type { Notice } from "../answers/notices.ts";
import type { Group } from "../domain/group.ts";
import type { Stage } from "../runs/report.ts";

/** What a group has been shown of one run. */
export interface ShownRun {
  readonly stage: Stage;
  /** Makes later news of the run go where this was shown, although the store has forgotten the place. */
  resume(): Promise<void>;
}

/** How the controllers reach people. They say what happened, and know no message. */
export interface Notifier {
  /** Returns whether the group has heard it. */
  tell(group: Group, notice: Notice): Promise<boolean>;
  /** By run id. It is a record that outlives the store, so recovery trusts it. */
  shownRuns(group: Group): Promise<ReadonlyMap<string, ShownRun>>;
}
