import type { Language } from "../locales/wording.ts";
import type { Group } from "./group.ts";

/** Who asks. Each way in, such as a chat service, works this out from its own notion of a person and a place. */
export interface Actor {
  readonly user: string;
  /** Names this request. A repeat of it makes no second run. */
  readonly request: string;
  readonly language: Language;
  /** The group in which they act. Staff may act in none. */
  readonly group?: Group;
  /** The groups whose work they reach: their own or, for staff outside any group, all. */
  readonly groups: readonly Group[];
  /** Whether the bot can tell their group how a run gets on. */
  readonly canNotify: boolean;
  /** Whether the request was made in this run's own conversation. Absent if it was made in none. */
  readonly isAbout?: (run: string) => Promise<boolean>;
}

/** Only a way in that has checked for it makes one, so a use case that takes it needs no check of its own. */
export interface StaffActor extends Actor {
  readonly isStaff: true;
}
