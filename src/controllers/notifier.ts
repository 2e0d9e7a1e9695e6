import type { Notice } from "../answers/notices.ts";
import type { Group } from "../domain/group.ts";
import type { Stage } from "../runs/report.ts";

/** What a group has been shown of one run. */
export interface ShownRun {
  readonly stage: Stage;
  /** Sends later updates of the run to the same message, although the store has forgotten that message. */
  resume(): Promise<void>;
}

/** Controllers reach people through this. They report what happened and know nothing of messages. */
export interface Notifier {
  /** Returns whether the notice was delivered. */
  tell(group: Group, notice: Notice): Promise<boolean>;
  /** Returns what the group was shown, by run id. Recovery trusts it, since it survives the loss of the store. */
  shownRuns(group: Group): Promise<ReadonlyMap<string, ShownRun>>;
}
