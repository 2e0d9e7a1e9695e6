import { expect, test } from "vitest";
import { searchRuns } from "../../src/app/runs/history.ts";
import { render } from "../../src/chat/discord/render.ts";
import { pastRun } from "../../src/domain/past-run.ts";
import { LANGUAGES } from "../../src/locales/wording.ts";
import { DAY } from "../../src/util/duration.ts";
import { historyCard } from "../../src/views/history.ts";
import { run, words } from "../support/builders.ts";

const group = { name: "ours", channel: "1" };
const member = { user: "1", group, groups: [group] };
const USERNAMES = { 1: "ana", 77: "anabel" };

function past(id, options, { outcome = "succeeded", age = 1, figures = {}, ...rest } = {}) {
  const submittedAt = Date.now() - age * DAY;
  const training = { figures: Object.entries(figures).map(([name, value]) => ({ name, value: String(value) })) };
  const attempt = { phase: "ended", ending: { outcome, at: submittedAt }, training };
  return pastRun.parse({ ...run(options, attempt), id, author: "1", submittedAt, ...rest });
}

const RUNS = [
  past("new", { name: "ResNet wide" }, { figures: { loss: 0.5, acc: 0.9 } }),
  past("diverged", { name: "resnet deep" }, { age: 2, outcome: "failed", author: "77", figures: { loss: "nan" } }),
  past("slow", { image: "lab/bert:2", env: "SALT=pepper-and-lime" }, { age: 3, outcome: "timed-out" }),
  past("best", { command: "python train.py --lr 0.01" }, { age: 40, figures: { loss: 0.00001, acc: 0.7 } }),
  past("former", {}, { age: 50, author: "77", channel: "an earlier group's" }),
];

function search(query, { runs = RUNS, actor = member, retention } = {}) {
  const since = (at) => runs.filter(({ submittedAt }) => submittedAt >= at);
  const history = { runs: async (_, at) => since(at), count: async (_, at) => since(at).length };
  return searchRuns(actor, query, {
    store: { history, usernames: { get: async (id) => USERNAMES[id] } },
    settings: { retention: { runs: 365 * DAY, runsPerGroup: 100, ...retention } },
  });
}

test.each([
  [{}, "new diverged slow best"],
  [{ search: "resnet" }, "new diverged"],
  [{ search: "resnet failed" }, "diverged"],
  [{ search: "BERT" }, "slow"],
  [{ search: "--lr 0.01" }, "best"],
  [{ search: "anabel" }, "diverged"],
  [{ search: "<@77>" }, "diverged"],
  [{ search: "pepper" }, ""],
  [{ person: "@Ana" }, "new slow best"],
  [{ person: "bel" }, "diverged"],
  [{ outcome: "timed-out" }, "slow"],
  [{ outcome: "Terminada" }, "new best"],
  [{ days: 30 }, "new diverged slow"],
  [{ rank: "loss" }, "best new diverged slow"],
  [{ rank: "acc" }, "new best diverged slow"],
  [{ rank: "max loss", days: 30 }, "new diverged slow"],
])("%j finds %j", async (query, ids) => {
  expect((await search(query)).entries.map((entry) => entry.run.id).join(" ")).toBe(ids);
});

test("a run is found by its repository or its commit, and both are shown with its type of GPU", async () => {
  const commit = "c0ffee1".padEnd(40, "0");
  const cloned = past("cloned", { "gpu-type": "A100" }, { checkout: { commit } });
  cloned.spec.repo = { url: "https://git.example/lab/vision", ref: "wide" };
  for (const typed of ["vision wide", "c0ffee1"]) {
    const { sections, files } = historyCard(await search({ search: typed }, { runs: [...RUNS, cloned] }));
    expect(words(sections.at(-1).lines)).toMatch(new RegExp(`lab/vision@wide[^]*${commit}[^]*GPU type: A100`));
    expect(files[0].data).toMatch(new RegExp(`lab/vision","wide","${commit}".*"A100"`));
  }
});

test("the time of a run that resumed is that of all its attempts", async () => {
  const lostAttempts = [{ cause: "time-limit", startedAt: DAY, at: DAY + 60_000 }];
  const resumed = past("resumed", { resume: true }, { lostAttempts });
  resumed.attempt.startedAt = resumed.attempt.ending.at - 30_000;
  expect(historyCard(await search({}, { runs: [resumed] })).files[0].data).toContain(
    ",1970-01-02 00:00:00,90,1800,true,",
  );
});

test("staff also see the runs of an earlier group of that name", async () => {
  expect((await search({}, { actor: { user: "9", groups: [group] } })).entries).toHaveLength(5);
});

test.each([
  [{ outcome: "exploded" }, "The choices are succeeded"],
  [{ days: 0 }, "1 or more"],
  [{ rank: "min bleu" }, "They have loss and acc"],
  [{ rank: "loss", search: "bert" }, "cannot rank"],
])("%j is refused", async (query, reason) => {
  const error = await search(query).catch((thrown) => thrown);
  expect(words(error.reasons[0])).toContain(reason);
});

test.each([
  [{}, {}, false],
  [{ days: 400 }, {}, true],
  [{ search: "nothing" }, {}, true],
  [{}, { runs: 42 * DAY }, true],
  [{}, { runsPerGroup: 5 }, true],
  [{ days: 10 }, { runsPerGroup: 5 }, false],
])("%j under the retention %j warns of forgotten runs: %s", async (query, retention, warns) => {
  const { sections } = historyCard(await search(query, { retention }));
  expect(words(sections[0].lines).includes("I keep runs for")).toBe(warns);
});

test("the CSV has figures as numbers, commands whole, no value of env and no formula", async () => {
  const odd = past("odd", { name: "=cmd()", command: 'make; ./a "b";=1+1' });
  const [header, ...rows] = historyCard(await search({}, { runs: [...RUNS, odd] })).files[0].data.split("\r\n");
  const rowOf = (id) => rows.find((row) => row.startsWith(`"${id}"`));
  expect(header).toMatch(/,env_names,"loss","acc"$/);
  expect(rowOf("best")).toMatch(/"python train.py --lr 0.01".*,0.00001,0.7$/);
  expect(rowOf("slow")).toMatch(/,"SALT",,$/);
  expect(rowOf("odd")).toMatch(/,"'=cmd\(\)",.*,"make; \.\/a ""b"";'=1\+1",/);
});

test.each(LANGUAGES)("thousands of long runs make one whole message in %s", async (language) => {
  const [name, command] = ["n".repeat(40), `python ${"x".repeat(900)}`];
  const runs = Array.from({ length: 3000 }, (_, index) =>
    past(`run-${index}`, { name, command }, { figures: { loss: index, [`acc_${index}`]: 1 } }),
  );
  const { body, files } = render(historyCard(await search({ rank: "max loss" }, { runs })), {
    language,
    namespaces: [],
  });
  expect(body.embeds[0].description).toContain(command);
  expect(body.components[0].components[0].custom_id).toBe("again:run-2999");
  expect(files[0].data.toString().split("\r\n")[0].split(",")).toHaveLength(58);
});
