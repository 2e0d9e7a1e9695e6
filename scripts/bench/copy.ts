// Times gpu cp beside kubectl cp on a real kubelet, and watches the bot meanwhile. COPY_MB sets the file's size.
import { execFile } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { appendFileSync, chmodSync, createReadStream, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { isolationObstacle, runIsolated } from "#bin/isolation.js";
import { ROOT } from "#bin/launch.js";
import { ensurePrograms, SANDBOX_PROGRAMS } from "#bin/programs.js";
import { DATA_CLAIM, FILES_IMAGE } from "../../src/domain/storage.ts";
import { create } from "../../src/sandbox/cluster/seed.ts";
import { Sandbox } from "../../src/sandbox/sandbox.ts";
import { pause } from "../../src/system/time.ts";
import { object } from "../../test/support/builders.ts";
import { RealNode } from "../../test/support/real-node.ts";
import { every, kubectl, quantile, range, timed } from "./tools.ts";

const MEGABYTES = Number(process.env.COPY_MB ?? 2000);
const ROUNDS = Number(process.env.COPY_ROUNDS ?? 3);

if (process.env.GPUBOT_TEST_CGROUP) await measure();
else {
  const missing = process.getuid?.() === 0 ? isolationObstacle() : "it needs Linux and root";
  if (missing || ensurePrograms([...SANDBOX_PROGRAMS, "kubelet", "kubectl"]).length > 0)
    console.error(`Skipping copy, which runs a real kubelet: ${missing ?? "a program is missing"}.`);
  else process.exitCode = await runIsolated([process.execPath, import.meta.filename], process.env);
}

async function sumOf(path) {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** From a command's leaving Discord until the bot's first sign of it is back there. */
async function acknowledgementTime(visitor) {
  const start = performance.now();
  let end = 0;
  const note = (message) => message?.answers && (end ||= performance.now());
  visitor.guild.on("change", note);
  await visitor.command("status");
  visitor.guild.off("change", note);
  return end - start;
}

async function measure() {
  const node = new RealNode();
  const groups = [{ name: "group-a", settings: { storage: { size: "100Gi", class: "disk" } } }];
  await using box = new Sandbox();
  await box.start({
    api: true,
    groups,
    settings: { commandsPerMinute: "none" },
    joinNodes: (plane) => node.join(plane, box),
  });
  const [volume, file, back] = ["volume", "large.bin", "back.bin"].map((name) => join(box.folder, name));
  const onVolume = join(volume, "large.bin");
  node.registry.add(FILES_IMAGE);
  mkdirSync(volume);
  chmodSync(volume, 0o777);
  const disk = { storageClassName: "disk", accessModes: ["ReadWriteOnce"], capacity: { storage: "100Gi" } };
  await create(node.plane.admin, object("PersistentVolume", "disk", { spec: { ...disk, hostPath: { path: volume } } }));
  const bot = await box.startBot();
  const student = box.discord.visit("student-a", "group-a");
  const [token] = /gpubot_\w{64}/.exec(JSON.stringify(await student.command("token")));

  // kubectl gets a pod that runs already. The time of gpu cp includes the start of its own.
  const admin = { folder: box.folder, local: { plane: node.plane } };
  const spec = {
    containers: [
      {
        name: "main",
        image: FILES_IMAGE,
        command: ["sleep", "9999"],
        resources: { requests: { cpu: "10m", memory: "64Mi" }, limits: { cpu: "2", memory: "256Mi" } },
        volumeMounts: [{ name: "data", mountPath: "/data" }],
      },
    ],
    volumes: [{ name: "data", persistentVolumeClaim: { claimName: DATA_CLAIM } }],
  };
  await kubectl(admin, ["apply", "-n", "group-a", "-f", "-"], JSON.stringify(object("Pod", "plain", { spec })));
  await kubectl(admin, ["wait", "-n", "group-a", "--for=condition=Ready", "--timeout=120s", "pod/plain"]);
  for (const _ of range(MEGABYTES)) appendFileSync(file, randomBytes(1e6));
  const sum = await sumOf(file);

  const env = { GPUBOT_URL: box.apiUrl, GPUBOT_TOKEN: token, HOME: box.folder };
  const gpu = (...args) => promisify(execFile)(process.execPath, [join(ROOT, "bin", "gpu.js"), "cp", ...args], { env });
  const copies = {
    "gpu cp, up": [() => gpu(file, ":large.bin"), onVolume],
    "gpu cp, down": [() => gpu(":large.bin", back), back],
    "kubectl cp, up": [() => kubectl(admin, ["cp", file, "group-a/plain:/data/large.bin"]), onVolume],
    "kubectl cp, down": [() => kubectl(admin, ["cp", "group-a/plain:data/large.bin", back]), back],
  };

  const proc = `/proc/${/"pid":(\d+)/.exec(bot.output)[1]}`;
  const memory = (field) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`${proc}/status`, "utf8"))[1]) / 976.5625;
  const idle = [];
  for (const _ of range(30)) idle.push(await pause(200).then(() => acknowledgementTime(student)));

  const seen = Object.fromEntries(Object.keys(copies).map((name) => [name, { times: [], peaks: [], acks: [] }]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, [copy, target]] of Object.entries(copies)) {
      const { times, peaks, acks } = seen[name];
      rmSync(target, { force: true });
      // This resets the kernel's record of the process's peak.
      writeFileSync(`${proc}/clear_refs`, "5");
      const before = memory("VmRSS");
      {
        using _ = every(500, async () => acks.push(await acknowledgementTime(student)));
        times.push(...(await timed(1, copy)));
      }
      peaks.push(memory("VmHWM") - before);
      if ((await sumOf(target)) !== sum) throw new Error(`${name} changed the file`);
    }

  const rowOf = ({ times, peaks, acks }) => ({
    "median s": Number((quantile(times) / 1000).toFixed(1)),
    "MB/s": Math.round((MEGABYTES * 1000) / quantile(times)),
    "bot's added MB": Math.round(Math.max(...peaks)),
    "ack median ms": quantile(acks),
    "ack max ms": quantile(acks, 1),
  });
  console.table(Object.fromEntries(Object.entries(seen).map(([name, figures]) => [name, rowOf(figures)])));
  console.log(`${MEGABYTES} MB, ${ROUNDS} rounds. Idle: ack median ${quantile(idle)} ms, max ${quantile(idle, 1)} ms`);
}
