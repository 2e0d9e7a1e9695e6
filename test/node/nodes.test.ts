import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { until } from "../../src/system/time.ts";
import { unzip } from "../../src/system/zip.ts";
import { container, job, object } from "../support/builders.ts";
import { GitServer } from "../support/git-server.ts";
import { useRealCourse } from "../support/real-course.ts";
import { gitFiles } from "../support/real-images.ts";
import { ADDRESS } from "../support/real-node.ts";
import { saveSecret } from "../support/secrets.ts";

const git = new GitServer();
const course = useRealCourse({
  groups: [
    { name: "group-a", settings: { storage: { claim: "lab" } } },
    { name: "group-b", podSecurity: "restricted" },
  ],
  settings: { gitImage: "lab/git:1" },
  timing: { saveTime: "8s", startTimeout: "30s" },
});
const { run, card, text } = course;

beforeAll(async () => {
  await course.startDns();
  await git.start(ADDRESS);
  course.addImage("lab/git:1", { files: gitFiles() });
  const spec = { accessModes: ["ReadWriteMany"], storageClassName: "" };
  const size = { storage: "1Gi" };
  const hostPath = { path: "/var/lib/lab", type: "DirectoryOrCreate" };
  await course.create(object("PersistentVolume", "lab", { spec: { ...spec, capacity: size, hostPath } }));
  const claim = { ...spec, resources: { requests: size }, volumeName: "lab" };
  await course.create(object("PersistentVolumeClaim", "lab", { namespace: "group-a", spec: claim }));
});
afterEach(course.reset);
afterAll(() => git.stop());

const logOf = ({ files }) => String(Buffer.from(files.find(({ name }) => name.endsWith(".log")).data));
async function filesOf(id) {
  const { files } = await until("results", () => course.cards(id).find(({ embeds }) => /Result/.test(embeds[0].title)));
  const all = files[0].name.endsWith(".zip") ? await unzip(Buffer.from(files[0].data)) : files;
  return Object.fromEntries(all.map(({ name, data }) => [name, String(Buffer.from(data))]));
}
const SAVER = `trap 'sleep 1; echo $NODE_RANK >/output/rank$NODE_RANK; echo Good$((1 + 1))bye; exit 0' TERM; echo Up; while :; do sleep 1 & wait; done`;

test("two pods find each other through MASTER_ADDR and exchange a message", async () => {
  const command = [
    'echo "rank $PET_NODE_RANK of $PET_NNODES, $PET_NPROC_PER_NODE each, at $PET_MASTER_ADDR:$PET_MASTER_PORT, key $API_KEY"',
    "if [ $NODE_RANK = 0 ]; then nc -l -p $MASTER_PORT -e sh -c 'read word; echo $word >/output/heard; echo pong'",
    "else until echo ping | nc $MASTER_ADDR $MASTER_PORT >/output/heard; do sleep 0.2; done; fi",
  ].join("; ");
  await saveSecret(course, course.b, "API_KEY", "Zk4mQ9vT2xLp");
  const id = await run(course.b, { nodes: 2, command });
  const log = logOf(await card(id, /Finished|Failed/));
  for (const rank of [0, 1]) expect(log).toContain(`rank ${rank} of 2, 1 each, at ${id}-0.${id}:29500, key [hidden]`);
  expect(await filesOf(id)).toEqual({ heard: "ping\n", "rank-1/heard": "pong\n" });
});

test("a rank that fails stops its partner, which has time to save and keeps its log", async () => {
  const command = `if [ $NODE_RANK = 1 ]; then sleep 1; echo "ValueError: bad shard"; exit 3; fi; ${SAVER}`;
  const id = await run(course.b, { nodes: 2, command });
  const failed = await card(id, /Failed after .*exit code 3[^]*Rank 1 failed first[^]*bad shard/);
  expect(logOf(failed)).toMatch(/rank-0 <==\nUp\nGood2bye/);
  expect(await filesOf(id)).toEqual({ rank0: "0\n" });
});

test("the limit stops every rank while the bot is down, and the ranks share /output on a volume", async () => {
  const id = await run(course.a, { nodes: 2, command: SAVER, time: "8s" });
  await card(id, /Running/);
  await course.bots.at(-1).kill();
  const hasEnded = ({ status }) => status.containerStatuses[0].state.terminated;
  await until("both ends", async () => (await course.podsOf(id)).every(hasEnded), { timeout: 60_000 });
  await course.startBot();
  expect(logOf(await card(id, /out of time/)).match(/Good2bye/g)).toHaveLength(2);
  expect(await filesOf(id)).toEqual({ rank0: "0\n", rank1: "1\n" });
});

test("no rank starts while another still downloads, and a push meanwhile does not split them", async () => {
  const first = git.commit("lab/old", { version: "one" });
  git.git("lab", "clone", "-q", "old", "new");
  git.commit("lab/new", { version: "two" });
  const push = Promise.withResolvers();
  let early;
  git.routes.set("/lab/code", async ({ url, socket }, response) => {
    const isEarly = (early ??= socket.remoteAddress) === socket.remoteAddress;
    if (!isEarly) await push.promise;
    response.writeHead(302, { location: url.replace("code", isEarly ? "old" : "new") }).end();
  });
  const id = await run(course.b, { nodes: 2, repo: `${git.origin}/lab/code`, command: "cat version" });
  await card(id, new RegExp(`Starting[^]*${first.slice(0, 7)}`));
  const waits = ({ status }) =>
    status.initContainerStatuses?.some(({ name, state }) => name === "wait-for-all" && state.running);
  await until("a rank at the barrier", async () => (await course.podsOf(id)).some(waits));
  expect((await course.podsOf(id)).map(({ status }) => status.phase)).toEqual(["Pending", "Pending"]);
  push.resolve();
  await until("its end", () => /Finished|Failed/.test(text(course.cards(id)[0])), { timeout: 90_000 });
  expect(logOf(await card(id, /Finished/))).toBe("==> rank-1 <==\none\n\n==> rank-0 <==\none\n");
});

test("a gang in an image with no shell goes without the barrier", async () => {
  const files = gitFiles();
  const image = course.addImage("lab/bare:1", { busybox: false, files, entrypoint: ["/usr/bin/git", "--version"] });
  const done = await card(await run(course.b, { nodes: 2, image }), /Finished/);
  expect(logOf(done).match(/git version/g)).toHaveLength(2);
});

test("each worker of an applied Job has a folder of its own on the volume", async () => {
  const command = ["sh", "-c", "echo task $JOB_COMPLETION_INDEX | tee /output/done"];
  const jobSpec = { parallelism: 2, completions: 3, completionMode: "Indexed" };
  const manifest = job("workers", { namespace: "group-a", jobSpec, containers: [container({ command })] });
  const preview = await course.a.command("apply", { file: { name: "w.yaml", data: Buffer.from(stringify(manifest)) } });
  const [id] = /run-\w+/.exec(text(await course.press(course.a, preview, "Apply")));
  await until("its end", () => /Finished|Failed/.test(text(course.cards(id)[0])), { timeout: 90_000 });
  expect(logOf(await card(id, /3\/3 succeeded/))).toMatch(/task 0[^]*task 1[^]*task 2/);
  expect(Object.values(await filesOf(id))).toEqual(["task 0\n", "task 1\n", "task 2\n"]);
});
