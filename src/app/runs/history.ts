import { type History, type HistoryEntry, HISTORY_STAGES, type HistoryStage } from "../../answers/history.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import type { PastRun } from "../../domain/past-run.ts";
import { type Rank, showValues } from "../../domain/sweep.ts";
import { atMost, code, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { LANGUAGES, plainWords } from "../../locales/wording.ts";
import { rankIn } from "../../runs/each.ts";
import { pointOf } from "../../training/series.ts";
import { sum, unique } from "../../util/collections.ts";
import { DAY } from "../../util/duration.ts";
import { mentions } from "../../util/mentions.ts";
import { isOf } from "../targets.ts";

type Deps = Pick<Services, "store" | "settings">;

export interface HistoryQuery {
  readonly search?: string;
  readonly person?: string;
  readonly outcome?: string;
  readonly days?: number;
  readonly rank?: string;
}

/** The CSV of this many runs still fits into a message. */
const MAX_SEARCHED = 20_000;
const MAX_FOR_SUGGESTIONS = 200;

/** An outcome is known by its code and by its label in each language, so `failed` also finds "Failed: out of time". */
const STAGE_WORDS = new Map(
  HISTORY_STAGES.map((stage) => [
    stage,
    [stage, ...LANGUAGES.map((language) => plainWords(say(`stage.${stage}`), { language, namespaces: [] }))],
  ]),
);

export const stagesCalled = (typed: string): HistoryStage[] =>
  HISTORY_STAGES.filter((stage) =>
    STAGE_WORDS.get(stage)?.some((word) => word.toLowerCase().startsWith(typed.trim().toLowerCase())),
  );

const stageOf = ({ attempt: { ending, phase } }: PastRun): HistoryStage =>
  ending?.outcome ?? (phase === "running" ? phase : "waiting");

/** Returns the runs that the actor may see, newest first. */
async function entriesFor(actor: Actor, { store }: Deps, since: number, max: number): Promise<HistoryEntry[]> {
  const groups = new Map(actor.groups.map((group) => [group.name, group]));
  const runs = (await store.history.runs([...groups.keys()], since, max)).filter((run) => {
    const group = groups.get(run.group);
    return group && isOf(actor, group, run);
  });
  const authors = unique(runs.map(({ author }) => author));
  const names = new Map(await Promise.all(authors.map(async (id) => [id, await store.usernames.get(id)] as const)));
  return runs
    .map((run) => ({ run, stage: stageOf(run), username: names.get(run.author) }))
    .toSorted((a, b) => b.run.submittedAt - a.run.submittedAt);
}

/** Every word has to be found somewhere. The values of `env` are not searched, since that would reveal them. */
function searchFor(search: string): (entry: HistoryEntry) => boolean {
  const terms = unique(search.split(/\s+/).filter(Boolean)).map((word) => ({
    word: word.replace(/^<@!?(\d+)>$|^@/, "$1"),
    stages: word.length > 3 || /\P{ASCII}/u.test(word) ? stagesCalled(word) : [],
  }));
  return ({ run: { id, group, author, spec, sweep, checkout, attempt }, stage, username }) =>
    terms.every(
      ({ word, stages }) =>
        stages.includes(stage) ||
        word === author ||
        word === group ||
        mentions(word, spec.name, spec.image, spec.command?.line, spec.source?.name, username, attempt.gpuModel) ||
        mentions(word, spec.repo?.url, spec.repo?.ref) ||
        spec.each?.some((axis) => showValues([axis]) === word || axis.values.includes(word)) ||
        (word.length > 4 && mentions(word, id, sweep?.id)) ||
        (word.length > 6 && checkout?.commit.startsWith(word)),
    );
}

/** A whole name means that person alone, even if it is also a part of another's. */
function byPerson(entries: readonly HistoryEntry[], typed: string): HistoryEntry[] {
  const name = typed
    .trim()
    .toLowerCase()
    .replace(/^<@!?(\d+)>$|^@/, "$1");
  const exact = entries.filter(({ run, username }) => run.author === name || username?.toLowerCase() === name);
  return exact.length > 0 ? exact : entries.filter(({ username }) => mentions(name, username));
}

const figureNames = (entries: readonly HistoryEntry[]): string[] =>
  unique(entries.flatMap(({ run }) => run.attempt.training?.figures?.map(({ name }) => name) ?? []));

function rankAmong(typed: string, entries: readonly HistoryEntry[]): Rank {
  const { best, figure } = rankIn(typed.trim());
  const known = figureNames(entries);
  if (entries.length > 0 && known.length === 0) throw new UserError(say("runs.noFigures"));
  if (entries.length > 0 && !known.includes(figure))
    throw new UserError(say("runs.noSuchFigure", { figure: figure.slice(0, 50), known: atMost(12, known.map(code)) }));
  return { best, figure };
}

/** Runs that lack the figure, or whose figure is no number, come last. */
function ranked(entries: readonly HistoryEntry[], { best, figure }: Rank): HistoryEntry[] {
  const scored = entries.map((entry) => {
    const value = pointOf(entry.run.attempt.training?.figures?.find(({ name }) => name === figure)?.value ?? "nan");
    return { entry, score: value === null ? Number.MAX_VALUE : best === "min" ? value : -value };
  });
  return scored.toSorted((a, b) => a.score - b.score).map(({ entry }) => entry);
}

export async function searchRuns(actor: Actor, query: HistoryQuery, services: Deps): Promise<History> {
  const { search = "", person, outcome = "", days, rank } = query;
  const { store, settings } = services;
  const stages = stagesCalled(outcome);
  if (stages.length === 0) throw new UserError(say("runs.badOutcome", { outcomes: HISTORY_STAGES.map(code) }));
  if (days !== undefined && days < 1) throw new UserError(say("runs.badDays"));

  const now = Date.now();
  const since = days === undefined ? 0 : Math.max(0, now - days * DAY);
  const [all, counts] = await Promise.all([
    entriesFor(actor, services, since, MAX_SEARCHED),
    Promise.all(actor.groups.map(({ name }) => store.history.count(name, since))),
  ]);
  const matches = (person ? byPerson(all, person) : all)
    .filter(({ stage }) => stages.includes(stage))
    .filter(searchFor(search));
  const ranking = rank ? rankAmong(rank, matches) : undefined;

  const { runs: age, runsPerGroup } = settings.retention;
  // Pruning leaves no trace, so runs that are nearly old enough for it are taken as its sign.
  const reachesLimit = days === undefined ? now - (all.at(-1)?.run.submittedAt ?? now) > 0.9 * age : days * DAY > age;
  const mayBeCut = reachesLimit || counts.some((count) => count >= runsPerGroup) || (!days && matches.length === 0);
  return {
    entries: ranking ? ranked(matches, ranking) : matches,
    ranking,
    hasSeveralGroups: actor.groups.length > 1,
    retention: mayBeCut ? { runs: age, runsPerGroup } : undefined,
    searchedOnly: sum(counts, (count) => count) > MAX_SEARCHED ? MAX_SEARCHED : undefined,
  };
}

/** Returns the people and the rankings that the latest runs offer. */
export async function historyChoices(actor: Actor, services: Deps): Promise<Record<"people" | "rankings", string[]>> {
  const entries = await entriesFor(actor, services, 0, MAX_FOR_SUGGESTIONS);
  return {
    people: unique(entries.flatMap(({ username }) => username ?? [])),
    rankings: figureNames(entries).map((figure) => `${rankIn(figure).best} ${figure}`),
  };
}
