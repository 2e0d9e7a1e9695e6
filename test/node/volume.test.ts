import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test } from "vitest";
import { FILES_IMAGE } from "../../src/domain/storage.ts";
import { until } from "../../src/system/time.ts";
import { unzip } from "../../src/system/zip.ts";
import { object } from "../support/builders.ts";
import { attach } from "../support/cuda-image.ts";
import { useRealCourse } from "../support/real-course.ts";

const course = useRealCourse({
  groups: [
    { name: "group-a", settings: { storage: { size: "1Gi", class: "open" } } },
    { name: "group-b", podSecurity: "restricted", settings: { storage: { size: "1Gi", class: "disk" } } },
    { name: "grupo-c", settings: { storage: { size: "1Gi", class: "spare", image: "absent/busybox:1" } } },
  ],
  timing: { startTimeout: "30s" },
});
const { ask, press, text } = course;
const onDisk = (...path) => join(course.box.folder, "volumes", ...path);

beforeAll(async () => {
  course.addImage(FILES_IMAGE);
  course.addImage("lab/own-user:1", { user: 1234 });
  const nodeAffinity = {
    required: { nodeSelectorTerms: [{ matchExpressions: [{ key: "kubernetes.io/hostname", operator: "Exists" }] }] },
  };
  // K3s makes a folder that anyone may write and ignores fsGroup. A new disk is root's, and honours it.
  for (const [name, mode, source] of [
    ["open", 0o777, "hostPath"],
    ["disk", 0o755, "local"],
    ["spare", 0o777, "hostPath"],
  ]) {
    mkdirSync(onDisk(name), { recursive: true });
    chmodSync(onDisk(name), mode);
    const spec = { storageClassName: name, accessModes: ["ReadWriteOnce"], capacity: { storage: "1Gi" }, nodeAffinity };
    await course.create(object("PersistentVolume", name, { spec: { ...spec, [source]: { path: onDisk(name) } } }));
  }
});
afterEach(course.reset);

const USE_FOLDERS =
  'mkdir -p "$HF_HUB_CACHE/.locks/$GPUBOT_RUN" "$UV_CACHE_DIR/$GPUBOT_RUN" && id -u >"$GPUBOT_RUN_DIR/user" && echo ok >/output/small.txt';

test("images with different users share the caches, and each has its folder", async () => {
  for (const [image, user] of [
    ["sandbox/train:1", 0],
    ["lab/own-user:1", 1234],
  ]) {
    const id = await course.run(course.a, { image, command: USE_FOLDERS });
    await course.card(id, /Finished/);
    expect(readFileSync(onDisk("open", "runs", id, "user"), "utf8")).toBe(`${user}\n`);
  }
});

test("so does a dev shell", async () => {
  const [id] = /run-\w+/.exec(await ask(course.a, "dev", { image: "sandbox/train:1", gpus: 0 }));
  await course.card(id, /Running/);
  expect(
    await ask(course.a, "exec", { command: 'mkdir /data/shell && stat -c %a /data/shell "$GPUBOT_RUN_DIR"' }),
  ).toMatch(/777\W+777/);
});

test("without root, a large result stays where the card says, and files go in and out", async () => {
  const files = (options) => course.b.command("files", options);
  const data = randomBytes(3_000_000);
  expect(text(await files({ path: "día 1", file: attach("in $(x).bin", data) }))).toMatch(/Saved as/);
  const idle = await course.run(course.b, { command: "true" });
  const command = `${USE_FOLDERS} && cp /data/día*/in* /output/copy.bin && head -c 8000000 /dev/zero >/output/model.pt && ln -s /etc /data/etc`;
  const id = await course.run(course.b, { command });
  await course.card(idle, /Finished/);
  const [, path] = /model.pt \(8 MB\)[^]*\/gpu files path:(\S+)/.exec(text(await course.card(id, /Finished/)));

  expect(text(await files({ path }))).toMatch(/model.pt · 8 MB[^]*3 items/);
  expect(text(await files({ path: "runs" }))).toMatch(new RegExp(`${id}/ · 11 MB[^]*1 item`));
  expect(text(await files({ path: `${path}/model.pt` }))).toMatch(/has 8 MB, and I can send 7 MB/);
  expect(data.equals((await files({ path: `${path}/copy.bin` })).files[0].data)).toBe(true);
  const zipped = await files({ path: `runs/${id}`, zip: true });
  expect((await unzip(zipped.files[0].data)).map(({ name }) => name)).toEqual([
    "output/copy.bin",
    "output/small.txt",
    "user",
  ]);
  expect(text(await files({ path: "etc/passwd" }))).toMatch(/leads out of \/data/);

  const stale = await files({ path, delete: true });
  expect(text(await files({ path, file: attach("new.txt", "") }))).toMatch(/Saved as/);
  expect(text(await press(course.b, stale, "Yes, delete"))).toMatch(/has changed since I asked/);
  expect(text(await press(course.b, await files({ path, delete: true }), "Yes, delete"))).toMatch(/Deleted/);
  expect([existsSync(onDisk("disk", "runs", id, "output")), existsSync(onDisk("disk", "runs", id))]).toEqual([
    false,
    true,
  ]);
  await until("no helper", async () => !JSON.stringify(await course.list("Pod")).includes("gpubot-files"));
});

test("files are within reach while a run takes the whole quota, and its folder is safe", async () => {
  const id = await course.run(course.a);
  await course.card(id, /Running/);
  const quota = await course.get("ResourceQuota", "group-a", "group-quota");
  const limit = (hard) => course.patch("ResourceQuota", "group-a", "group-quota", { spec: { hard } });
  await limit({ ...quota.status.used, pods: "2" });
  expect(await ask(course.a, "files")).toMatch(/runs\//);
  await limit({ pods: "1" });
  expect(await ask(course.a, "files", { path: "runs", delete: true })).toMatch(`${id} has not ended`);
  await limit(quota.spec.hard);
});

test("a helper image that cannot be pulled is named, and one of the group's own then serves", async () => {
  const student = course.box.discord.visit("student-c", "grupo-c");
  await course.askUntil(student, "files", {}, /could not start[^]*absent\/busybox:1[^]*storage.image/);
  await course.card(await course.run(student, { command: "echo 1 >/data/kept" }), /Finished/);
  expect(await ask(student, "files")).toMatch(/kept · 2 B/);
});
