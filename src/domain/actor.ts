import type { Language } from "../locales/wording.ts";
import type { Group } from "./group.ts";

/**
 * The person who makes a request. Each front end, such as a chat service, builds this from its own users and channels.
 */
export interface Actor {
  readonly user: string;
  /** Identifies the request, so that a repeat of it makes no second run. */
  readonly request: string;
  readonly language: Language;
  /** The group in which the actor acts. Staff may have none. */
  readonly group?: Group;
  /** The groups whose work the actor may see: their own or, for staff outside any group, all. */
  readonly groups: readonly Group[];
  /** Whether the bot can tell their group how a run gets on. */
  readonly canNotify: boolean;
  /** The request came through the HTTP API. */
  readonly hasToken?: boolean;
  /** Whether the request was made in this run's own thread. It is undefined for a request outside any thread. */
  readonly isAbout?: (run: string) => Promise<boolean>;
}

/** A front end makes one only after checking for staff, so a use case that takes it needs no check of its own. */
export interface StaffActor extends Actor {
  readonly isStaff: true;
}
