import type { Defaults, Run } from "../domain/run.ts";
import type { Checkout, Repo } from "../domain/repo.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import type { PodPart } from "./pod-part.ts";

export const repoPart = (_run: Run, _defaults: Defaults): PodPart => ({});

export const parseRepo = (text: string): Repo => ({ url: text });

export const checkoutOf = (_pod: Pod): Checkout | undefined => undefined;
