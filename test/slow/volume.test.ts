import { expect, test } from "vitest";
import { stringify } from "yaml";
import { loadSettings } from "../../src/config/settings.ts";
import { storageOf } from "../../src/domain/storage.ts";
import { checkVolumes } from "../../src/kubernetes/check-volumes.ts";
import { Credentials } from "../../src/kubernetes/credentials.ts";
import { until } from "../../src/system/time.ts";
import { object, words } from "../support/builders.ts";
import { useCourse } from "../support/course.ts";
import { attach } from "../support/cuda-image.ts";

const course = useCourse({
  volumes: true,
  groups: [
    { name: "group-a" },
    { name: "group-b", settings: { storage: { claim: "disk" }, features: [] } },
    { name: "grupo-c", settings: { storage: "none" } },
  ],
});
const { ask, press, text } = course;
const claimOf = (namespace, name = "gpubot-data") =>
  until("a bound claim", async () => {
    const claim = await course.get("PersistentVolumeClaim", namespace, name);
    return claim.status.phase === "Bound" && claim;
  });
const disk = (name) =>
  object("PersistentVolumeClaim", name, {
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  });

async function checked(change = (group) => group) {
  const groups = loadSettings(course.box.settingsFile).groups.map(change);
  const results = await checkVolumes(Credentials.fromFile(course.box.environment.KUBECONFIG), groups);
  return results.map((result) => `${result.verdict} ${words(result.text)}`).join("\n");
}

test("the bot makes a group's claim, and check names what it cannot make", async () => {
  expect((await claimOf("group-a")).spec).toMatchObject({
    accessModes: ["ReadWriteMany"],
    resources: { requests: { storage: "100Gi" } },
  });
  expect(await checked()).toMatch(
    /^ok group-a: .*100Gi and ReadWriteMany.\nfailure group-b: There is no claim disk[^\n]*$/,
  );
  const misspelt = await checked((group) => ({ ...group, storage: storageOf({ size: 1e9, class: "nsf" }) }));
  expect(misspelt).toMatch(
    /warning group-a: .*unlike the settings[^]*group-b: There is no StorageClass nsf.*simulated-nfs[^]*gpubot rbac/,
  );
  expect(await ask(course.b, "files")).toMatch(/volume disk does not exist/);
  expect(await ask(course.box.discord.visit("student-c", "grupo-c"), "files")).toMatch(/has no volume/);
});

test("files are listed, uploaded, fetched masked and deleted on confirmation, and the helper leaves no trace", async () => {
  const id = await course.run(course.a, { image: "sandbox/plot:1", env: "API_TOKEN=very-private-value" });
  await course.card(id, new RegExp(`Finished[^]*Folder: /data/runs/${id}`));
  expect(await ask(course.a, "files", { path: `/data/runs/${id}/output` })).toMatch(/loss.csv[^]*2 items/);
  const file = attach("notes.txt", "token very-private-value");
  expect(await ask(course.a, "files", { path: "mine", file })).toMatch(/Saved as \/data\/mine\/notes.txt/);
  expect(await ask(course.a, "files", { path: "mine", file })).toMatch(/exists already/);
  const fetched = await course.a.command("files", { path: "mine/notes.txt" });
  expect(Buffer.from(fetched.files[0].data).toString()).toBe("token [hidden]");

  const question = await course.a.command("files", { path: "mine", delete: true });
  expect(text(question)).toMatch(/Delete \/data\/mine for your whole group[^]*notes.txt/);
  expect(text(await press(course.b, question, "Yes, delete"))).not.toMatch(/Deleted/);
  expect(text(await press(course.a, question, "Yes, delete"))).toMatch(/Deleted \/data\/mine/);
  expect(await ask(course.a, "files", { path: "mine" })).toMatch(/nothing at/);
  for (const name of ["status", "cleanup", "events"])
    expect(await ask(course.a, name), name).not.toContain("gpubot-files");
  await until("no helper", async () => !JSON.stringify(await course.list("Pod")).includes("gpubot-files"));
});

test("a second run of a ReadWriteOnce disk waits without a GPU, and its card and check say why", async () => {
  await course.create({ ...disk("disk"), metadata: { name: "disk", namespace: "group-b" } });
  const [first, second] = [await course.run(course.b), await course.run(course.b)];
  await course.card(first, /Running/);
  await course.card(second, /A GPU is free on sim-gpu-., but your group's volume keeps it on sim-gpu-./);
  expect(await course.why(course.b, second, /One node at a time/)).toMatch(/Staff.*ReadWriteMany/);
  expect(await course.podsOf(second)).toEqual([]);
  expect(await checked()).toMatch(/warning group-b: Its volume serves one node at a time/);
  await course.exit(first);
  await course.exit(second);
});

test("a project can neither take the group's claim nor delete its own unseen", async () => {
  const offer = (name) => course.a.command("apply", { file: attach("app.yaml", stringify(disk(name))) });
  expect(text(await offer("gpubot-data"))).toMatch(/kept for your group's volume/);
  await press(course.a, await offer("db"), "Apply");
  await claimOf("group-a", "db");
  const question = await course.askUntil(course.a, "delete", {}, /What is lost with the volume db \(1Gi\)[^]*in all/);
  expect(question).not.toContain("gpubot-data");
});

test("group add sets CPU, memory and storage, and group remove shows what the volume holds", async () => {
  const add = async (options) => {
    const offer = await course.staff.command("gpu-admin group add", { name: "lab", ...options });
    await press(course.staff, offer, "Set them up");
    return text(offer);
  };
  const hard = async () => (await course.get("ResourceQuota", "lab", "group-quota")).spec.hard;
  expect(await add({ cpu: "32", memory: "64Gi", storage: "1Ti" })).toMatch(/CPU: 32 · memory: 64Gi · volume: 1Ti/);
  expect((await claimOf("lab")).spec.resources.requests.storage).toBe("1Ti");
  await course.askUntil(
    course.staff,
    "gpu-admin group add",
    { name: "lab", cpu: "32", storage: "1Ti" },
    /nothing to change/,
  );
  expect(await add({ memory: "128Gi", storage: "1Gi" })).toMatch(/memory: 128Gi.*stays at 1Ti/);
  expect(await hard()).toMatchObject({ "limits.cpu": "32", "limits.memory": "128Gi" });
  expect(await ask(course.staff, "gpu-admin group remove", { name: "lab" })).toMatch(
    /What is lost with the volume gpubot-data \(1Ti\)[^]*simulated-dataset\/ · 48 GB[^]*50.2 GB in all/,
  );
});
