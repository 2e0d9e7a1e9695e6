import { showRepo } from "../domain/repo.ts";
import { hasEnded, type Run } from "../domain/run.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { code, confidential, say, type Text } from "../locales/phrase.ts";
import { REPO_STARTS } from "../runs/scripts.ts";
import { present } from "../util/collections.ts";
import type { Fact } from "./card.ts";

/** This many digits name a commit in any real repository. */
const short = (commit: string): string => commit.slice(0, 12);

export function repoFacts({ spec: { repo }, checkout, namespace }: Run): Fact[] {
  if (!repo) return [];
  const own = (text: string): Text => confidential(namespace, code(text));
  return present<Fact>(
    { label: say("fact.repo"), value: own(showRepo(repo)) },
    checkout && { label: say("fact.commit"), value: own(short(checkout.commit)) },
  );
}

/** Run again keeps the options, so it follows a branch. The card says so, and how to have the same code instead. */
export function againLines(run: Run): Text[] {
  const { repo } = run.spec;
  const commit = run.checkout?.commit;
  if (!repo || !commit || !hasEnded(run) || (repo.ref && commit.startsWith(repo.ref.toLowerCase()))) return [];
  return [say("repo.again", { pinned: showRepo({ ...repo, ref: short(commit) }) })];
}

/** The bot does not look into a repository, so it says at once what it will look for on the node. */
export const startLines = ({ repo, command, source, purpose }: RunSpec): Text[] =>
  repo && !(command ?? source?.start ?? purpose) ? [say("start.planned", { files: REPO_STARTS.map(code) })] : [];
