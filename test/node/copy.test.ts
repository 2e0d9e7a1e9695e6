import { hash, randomBytes } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { beforeAll, expect, test } from "vitest";
import { FILES_IMAGE, PARTS_FOLDER, UPLOADS_FOLDER } from "../../src/domain/storage.ts";
import { packed } from "../../src/system/tar.ts";
import { until } from "../../src/system/time.ts";
import { gpu, tokenOf } from "../support/api.ts";
import { object } from "../support/builders.ts";
import { useRealCourse } from "../support/real-course.ts";
import { filesIn, treeOf } from "../support/tree.ts";

const course = useRealCourse({
  api: true,
  groups: [{ name: "group-a", podSecurity: "restricted", settings: { storage: { size: "1Gi", class: "disk" } } }],
  timing: { startTimeout: "30s" },
});
const onDisk = (...path) => join(course.box.folder, "volume", ...path);
const sums = (folder) => filesIn(folder, (path) => hash("sha256", readFileSync(path)));
let token;
const run = (cwd, ...args) => gpu(course, token, args, { cwd }).ended;

beforeAll(async () => {
  course.addImage(FILES_IMAGE);
  mkdirSync(onDisk());
  chmodSync(onDisk(), 0o777);
  const spec = { storageClassName: "disk", accessModes: ["ReadWriteOnce"], capacity: { storage: "1Gi" } };
  await course.create(object("PersistentVolume", "disk", { spec: { ...spec, hostPath: { path: onDisk() } } }));
  token = await tokenOf(course, course.a);
});

test("a folder goes to the volume, merges with what is there, and comes back the same", async () => {
  const cwd = treeOf({
    "día 1/model.pt": randomBytes(20_000_000),
    "día 1/$(x) 'y'/-go.sh": "echo",
    "día 1/.empty": "",
    [`día 1/${"long-".repeat(40)}`]: "name",
  });
  symlinkSync("model.pt", join(cwd, "día 1", "last.pt"));
  expect(await run(cwd, "cp", "día 1", ":sets/")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("/data/sets/día 1"),
  });
  treeOf({ ".empty": "filled", "new.txt": "new" }, join(cwd, "día 1"));
  expect(await run(cwd, "cp", "día 1", "/data/sets")).toMatchObject({ code: 0 });
  expect(sums(onDisk("sets", "día 1"))).toEqual(sums(join(cwd, "día 1")));

  symlinkSync("/etc", onDisk("sets", "día 1", "etc"));
  expect(await run(cwd, "cp", ":/data/sets/día 1", "back")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/links.*etc/),
  });
  expect(sums(join(cwd, "back"))).toEqual(sums(join(cwd, "día 1")));
  expect(readlinkSync(join(cwd, "back", "last.pt"))).toBe("model.pt");
  expect(statSync(join(cwd, "back", "$(x) 'y'", "-go.sh")).mode & 0o100).toBeTruthy();
  expect((await run(cwd, "cp", ":sets/día 1/etc/passwd", ".")).stderr).toMatch(/leads out of/);
  expect((await run(cwd, "cp", "back", ":sets/día 1/new.txt")).stderr).toMatch(/A file and a folder.*new\.txt/);
  expect(readdirSync(cwd).toSorted()).toEqual(["back", "día 1"]);
});

test("a copy that stalls blocks nobody, and one that is cut or garbled leaves nothing", async () => {
  const archive = await buffer(packed([{ name: "half.bin", type: "file", size: 4e6, data: [randomBytes(4e6)] }]));
  const start = () =>
    httpRequest(`${course.box.apiUrl}/v1/files?name=half.bin`, {
      method: "PUT",
      headers: {
        authorization: `Bearer ${token}`,
        "content-type": "application/octet-stream",
        "content-length": archive.length + 33,
      },
    }).on("error", () => {});
  const [cut, garbled] = [start(), start()];
  for (const one of [cut, garbled]) one.write(archive.subarray(0, 2e6));
  await until("both parts", () => readdirSync(onDisk(PARTS_FOLDER)).length === 2);
  expect(await course.ask(course.a, "files")).toMatch(/Your group's volume/);
  cut.destroy();
  garbled.end(Buffer.concat([archive.subarray(2e6), Buffer.from(`${"0".repeat(32)}\n`)]));
  expect(await text(await new Promise((resolve) => garbled.on("response", resolve)))).toMatch(/checksum/);
  await until("no helper", async () => !JSON.stringify(await course.list("Pod")).includes("gpubot-files"));
  expect(readdirSync(onDisk(PARTS_FOLDER))).toEqual([]);
  expect(existsSync(onDisk("half.bin"))).toBe(false);
});

test("a large folder is a run's working folder, and does not run once it has been changed on the volume", async () => {
  const weights = randomBytes(3_000_000);
  const cwd = treeOf({
    "weights.bin": weights,
    "run.sh": "./tools/sum.sh\r\n",
    "tools/sum.sh": "#!/bin/sh\nsha256sum *.bin >/output/sum",
  });
  const { id } = JSON.parse((await run(cwd, "run", "sandbox/train:1", "--file", ".", "--json")).stdout);
  const card = await course.card(id, /Finished/);
  expect(await run(cwd, "cp", `${id}:sum`, ".")).toMatchObject({ code: 0 });
  expect(readFileSync(join(cwd, "sum"), "utf8")).toBe(`${hash("sha256", weights)}  weights.bin\n`);

  const [upload] = readdirSync(onDisk(UPLOADS_FOLDER));
  writeFileSync(onDisk(UPLOADS_FOLDER, upload), "a colleague's code");
  const [again] = /run-\w+/.exec(course.text(await course.press(course.a, card, "Run again")));
  await course.card(again, /was changed there/);
});
