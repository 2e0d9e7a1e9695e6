import { beforeAll, expect, test } from "vitest";
import { cancelRun } from "../../src/app/runs/cancel.ts";
import { applyFix } from "../../src/app/runs/fix.ts";
import { startRun } from "../../src/app/runs/launch.ts";
import { getLogs } from "../../src/app/runs/logs.ts";
import { getResults } from "../../src/app/runs/results.ts";
import { explainWait, getStatus } from "../../src/app/runs/status.ts";
import { loadSettings } from "../../src/config/settings.ts";
import { GroupDirectory } from "../../src/controllers/group-directory.ts";
import { startControllers } from "../../src/controllers/index.ts";
import { buttonRemedies } from "../../src/diagnosis/remedies/button.ts";
import { GpuMetrics } from "../../src/integrations/prometheus.ts";
import { Clusters } from "../../src/kubernetes/clusters.ts";
import { PodLoad } from "../../src/kubernetes/pod-load.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { useCourse } from "../support/course.ts";

// A run's whole life through the use cases and the controllers, with no chat service.

const course = useCourse({ bot: false });
let [services, actor, outsider] = [];

beforeAll(async () => {
  const { environment, settingsFile, cleanup } = course.box;
  const [file, log] = [loadSettings(settingsFile), createLogger("silent")];
  const store = cleanup.adopt(await Store.open(environment.REDIS_URL, file.retention, log), (one) => one.close());
  const clusters = cleanup.adopt(new Clusters(environment.KUBECONFIG, log), (one) => one.stop());
  const { settings } = new GroupDirectory(file, { store, clusters });
  services = { store, clusters, settings, log, metrics: new GpuMetrics(), load: new PodLoad() };
  cleanup.defer(startControllers(services, { tell: async () => false, shownRuns: async () => new Map() }));
  [actor, outsider] = settings.groups.map((group) => ({
    user: `of ${group.name}`,
    language: "en",
    group,
    groups: [group],
  }));
});

const start = async (request, input) => (await startRun({ ...actor, request }, input, services)).run.id;
const stageOf = async (run) => (await getStatus(actor, { run }, services)).report.stage;
const reaches = (id, stage) => expect.poll(() => stageOf(id), { timeout: 30_000 }).toBe(stage);

test("a run goes from its submission to its log and results", async () => {
  const id = await start("first", { image: "sandbox/plot:1" });
  await reaches(id, "succeeded");
  expect(String(Buffer.from((await getLogs(actor, {}, services)).log))).toContain("Training for 40 steps");
  expect((await getResults(actor, { id }, services)).files.map(({ name }) => name)).toEqual(["loss.csv", "loss.png"]);
  await expect(getLogs(outsider, { run: id }, services)).rejects.toMatchObject({ code: "refusal.notFound" });
  expect(course.box.discord.guild.messages).toEqual([]);
});

test("a run that fits no node is explained, fixed and cancelled", async () => {
  const id = await start("second", { image: "sandbox/train:1", gpus: 2 });
  await reaches(id, "waiting");
  const { findings } = await explainWait(actor, {}, services);
  expect(findings[0].code).toBe("request-too-large");
  await applyFix(actor, { id: `${id}.${buttonRemedies(findings)[0].id}` }, services);
  await reaches(id, "running");
  await cancelRun(actor, {}, services);
  await reaches(id, "cancelled");
  await expect.poll(() => course.jobsOf(id), { timeout: 30_000 }).toEqual([]);
});
