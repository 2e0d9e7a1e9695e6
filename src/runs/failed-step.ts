import { type Finding, type Remedy, staff, you } from "../diagnosis/finding.ts";
import type { FailedStep, Repo } from "../domain/repo.ts";
import type { Run } from "../domain/run.ts";
import { code, say, type Text } from "../locales/phrase.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import { NOT_INSTALLED } from "./python.ts";
import { mayCarryPassword } from "./repo-address.ts";
import { cloneErrorOf, cloneStatusOf } from "./repo.ts";
import { NO_START, REPO_STARTS } from "./scripts.ts";
import { gitPasswordOf } from "./secrets.ts";

// In both tables the first pattern that matches counts.

const GIT_ERRORS = [
  ["submodule", /submodule path/],
  [
    "unreachable",
    /timed out after|unable to access '.*': (?!The requested URL returned error: 4)|RPC failed|early EOF/,
  ],
  ["denied", /could not read Username|Authentication failed|repository '.*' not found|error: 40[134]|valid: is this/],
  ["no-ref", /couldn't find remote ref|not our ref/],
] as const;

const PIP_ERRORS = [
  ["no-index", /Retrying \(Retry\(total=0[^]*\(from versions: none\)|Max retries exceeded/],
  ["conflict", /ResolutionImpossible/],
  ["no-package", /No matching distribution found for (.{1,100})/],
  [
    "bad-line",
    /Invalid requirement|DecodeError|Could not open requirements file|No such file or directory: '\/(?!tmp)/,
  ],
  ["no-git", /Cannot find command 'git'/],
  ["no-build", /subprocess-exited-with-error|Failed (to build|building)/],
] as const;

/** Returns the step that a failed run did not get past, or undefined if its program started. */
export function failedStepOf(run: Run, pod: Pod | undefined, log: string): FailedStep | undefined {
  if (pod && cloneErrorOf(run, pod) !== undefined)
    return { step: "clone", cause: GIT_ERRORS.find(([, pattern]) => pattern.test(log))?.[0] ?? "other" };
  if (log.endsWith(`${NO_START}\n`)) return { step: "start" };
  if (!log.endsWith(`${NOT_INSTALLED}\n`)) return undefined;
  const end = log.slice(-(2 ** 16));
  const [cause = "other", pattern] = PIP_ERRORS.find(([, known]) => known.test(end)) ?? [];
  return { step: "install", cause, requirement: pattern?.exec(end)?.[1] };
}

type Explanation = readonly [cause: Text, ...remedies: Remedy[]];

function explainClone(run: Run, repo: Repo, cause: Extract<FailedStep, { step: "clone" }>["cause"]): Explanation {
  const { host } = new URL(repo.url);
  if (cause === "no-ref" && run.checkout)
    return [say("clone.commitGone", { commit: run.checkout.commit }), you(say("cloneFix.commitGone"))];
  if (cause !== "denied")
    return [say(`clone.${cause}`, { host, ref: repo.ref ?? "HEAD" }), you(say(`cloneFix.${cause}`))];
  if (!mayCarryPassword(repo)) return [say("clone.denied", { host }), you(say("clone.useHttps"))];
  return gitPasswordOf(run)
    ? [say("clone.refused", { host }), you(say("cloneFix.refused"))]
    : [say("clone.denied", { host }), you(say("cloneFix.denied", { host }))];
}

function explain(run: Run, failed: FailedStep): Explanation | undefined {
  if (failed.step === "clone") return run.spec.repo && explainClone(run, run.spec.repo, failed.cause);
  if (failed.step === "start") return [say("start.none", { files: REPO_STARTS.map(code) }), you(say("start.none.fix"))];
  const { cause, requirement = "" } = failed;
  return [say(`install.${cause}`, { requirement }), you(say(`installFix.${cause}`))];
}

/** Mends the findings about a run that did not get to its program, since the rules take every log for the program's. */
export function withFailedStep(findings: Finding[], run: Run, pod: Pod): Finding[] {
  if (run.spec.repo && cloneStatusOf(pod)?.state.waiting?.reason?.includes("Image")) {
    const remedies = [staff(say("clone.setGitImage"))];
    return findings.map((one) => (/^(image|registry)-/.test(one.code) ? { ...one, remedies } : one));
  }
  const failed = run.attempt.ending?.failedStep;
  const explanation = failed && explain(run, failed);
  if (!explanation || findings.some((one) => one.code === "out-of-memory")) return findings;
  const [summary, ...remedies] = explanation;
  return [{ code: "init-failing", summary, evidence: [], remedies }];
}
