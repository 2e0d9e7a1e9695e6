import type { Run } from "../domain/run.ts";
import type { Text } from "../locales/phrase.ts";
import type { Member, Problem } from "../manifests/manifest.ts";
import type { ApplyStep } from "../manifests/plan.ts";
import type { VolumeContents } from "./files.ts";

/** A step that the API server has tried. It has no `changes` if the object is new. */
export interface CheckedStep extends ApplyStep {
  readonly changes?: readonly string[];
  readonly warnings: readonly string[];
}

export interface Preview {
  readonly project: string;
  readonly steps: readonly CheckedStep[];
  readonly problems: readonly Problem[];
  readonly skipped: readonly string[];
}

export interface ApplyQuestion {
  readonly preview: Preview;
  /** This is undefined if the preview has problems. */
  readonly confirmation?: string;
  /** Why a user who has already confirmed is asked again. */
  readonly again?: "used" | "changedSince";
}

export interface DeleteQuestion {
  readonly confirmation: string;
  readonly members: readonly Member[];
  readonly volumes: readonly VolumeContents[];
}

/** Steps are taken in order, up to the first that fails. */
export interface Steps<T> {
  readonly done: readonly T[];
  readonly stopped?: { readonly ref: string; readonly reason: Text; readonly untried: readonly string[] };
}

export interface Applied {
  readonly project: string;
  readonly applied: Steps<{ readonly step: CheckedStep; readonly run?: string }>;
}

export interface Deleted {
  /** Deleting a Job cancels its run, so its outcome is that run. */
  readonly deleted: Steps<{ readonly ref: string; readonly outcome: "gone" | "deleted" | Run }>;
}
