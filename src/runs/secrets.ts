import { jobNameOf, type Run } from "../domain/run.ts";
import { passwordFor } from "../domain/secret.ts";
import type { PodPart } from "./pod-part.ts";

/** No variable has a dot in its name, so this key is free. */
const GIT_PASSWORD = ".git-password";

export const secretNameOf = (run: Run): string => `${jobNameOf(run)}-secrets`;

/** Returns where the Job's Secret holds the password for the run's repository: a token, or `user:token`. */
export function gitPasswordOf(run: Run): { secretName: string; key: string } | undefined {
  const hasOne = run.spec.repo && passwordFor(run.spec.repo.url, run.secrets?.names ?? []);
  return hasOne ? { secretName: secretNameOf(run), key: GIT_PASSWORD } : undefined;
}

export const secretsPart = (_run: Run): PodPart => ({});
