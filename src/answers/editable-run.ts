import type { EditableOptions } from "../runs/options.ts";

/** What the form of Edit and run may show of a run. */
export interface EditableRun {
  readonly options: EditableOptions;
  /** Why the values of `env` are left out, if they are. */
  readonly envWithheld: "theirs" | "tooLong" | false;
  /** The name of the attached file, which is kept. */
  readonly file?: string;
}
