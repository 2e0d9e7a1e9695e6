import { createHash, randomBytes } from "node:crypto";
import { afterEach, beforeAll, expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { unzip, zip } from "../../src/system/zip.ts";
import { attach, cudaImage, nvidiaSmi } from "../support/cuda-image.ts";
import { accelSimOutput, gpgpuSimOutput, ncuFailure } from "../support/profiles.ts";
import { useRealCourse } from "../support/real-course.ts";
import { busyboxBytes } from "../support/real-registry.ts";

const course = useRealCourse({
  nvidiaSmi: nvidiaSmi(),
  settings: { presets: { cuda: "course/cuda:1" } },
  timing: { shellIdle: "6s", startTimeout: "30s" },
});
beforeAll(() => course.addImage("course/cuda:1", cudaImage()));
afterEach(course.reset);

const runFile = (visitor, file, options) => course.run(visitor, { image: "cuda", file, ...options });
const started = async (visitor, name, options) => /run-\w+/.exec(await course.ask(visitor, name, options))[0];
const filesOf = ({ files }) => Object.fromEntries(files.map(({ name, data }) => [name, Buffer.from(data)]));
const resultsOf = (id) =>
  until("the results", () => course.cards(id).find(({ embeds }) => /Result/.test(embeds[0].title)));

test("a student goes from /gpu test to the hand-in table, in Spanish and without root", async () => {
  const student = course.box.discord.visit("student-c", "grupo-c");
  const check = await started(student, "test");
  await course.card(
    check,
    /La GPU responde[^]*RTX 3060 · memoria 12288 MiB · driver 550.54.15[^]*admite hasta CUDA 12.4/,
  );

  const broken = await runFile(student, attach("año (1).cu", "// suma\r\n#error falta un punto y coma\r\n"));
  await course.card(broken, /no compiló[^]*Mensajes del compilador[^]*año \(1\).cu\(2\): error falta un punto y coma/);

  const program = "\ufeff//sh echo 'Tiempo del kernel: 2,5 ms'\r\n//sh echo 1,2 >/output/suma.csv\r\n";
  const id = await runFile(student, attach("año (1).cu", program), { profile: true });
  await course.card(id, /Terminada[^]*nvcc -arch=sm_86 [^]*Tiempo del kernel/);
  const results = filesOf(await resultsOf(id));
  expect(Object.keys(results)).toEqual(["ncu.csv", "suma.csv", "wall-time.txt"]);
  expect(`${results["suma.csv"]}${results["wall-time.txt"]}`).toMatch(/^1,2\n\d+ ms\n$/);
  await until("the ping", () => course.pings(id).length === 1);

  const table = await student.command("report", {
    "gpgpu-sim": attach("gpgpu.txt", gpgpuSimOutput()),
    "accel-sim": attach("accel.txt", accelSimOutput()),
  });
  const { "hand-in.md": markdown, "hand-in.csv": csv } = filesOf(table);
  expect(String(markdown)).toMatch(/Tiempo \(ms\) *\| *1[.,]5 *\| *1[.,]2 *\| *2[.,]5 *\|/);
  expect(String(markdown)).toMatch(/L1.*\| *60 *\| *45 *\| *50 *\|/);
  expect(String(csv)).toMatch(/-40/);
});

test("a profiler that may not read the counters is named on the card and in the table", async () => {
  const image = course.addImage("course/locked:1", cudaImage({ report: ncuFailure(), exitCode: 1 }));
  course.setNvidiaSmi(nvidiaSmi("12.0"));
  const id = await runFile(course.a, attach("add.cu", "//sh echo Kernel time: 1 ms"), { image, profile: true });
  // The GPU is newer than the compiler.
  await course.card(id, /Finished[^]*ERR_NVGPUCTRPERM[^]*-arch=sm_90 /);
  expect(await course.ask(course.a, "report")).toContain("profiler-permission");
  expect(JSON.stringify(await course.jobsOf(id))).not.toMatch(/SYS_ADMIN|PERFMON/);
});

test("a zip from Windows runs with its folders, and its results come back whole after a failure", async () => {
  const data = randomBytes(900_000);
  const script =
    'mkdir /output/deep\r\ncp "datos/día 1.bin" .hidden /output/deep\r\necho "$(echo ok) $$x" >/output/plot.png\r\nexit 3\r\n';
  const files = [attach("tp/run.sh", script), attach("tp/datos/día 1.bin", data), attach("tp/.hidden", "h")];
  const id = await runFile(course.a, attach("tp.zip", await zip(files)));
  await course.card(id, /exit code 3/);
  const posted = filesOf(await resultsOf(id));
  expect(Object.keys(posted)).toEqual(["plot.png", `${id}.zip`]);
  const archived = filesOf({ files: await unzip(posted[`${id}.zip`]) });
  expect(Object.keys(archived)).toEqual(["deep/día 1.bin", "deep/.hidden", "plot.png"]);
  expect(archived["deep/día 1.bin"].equals(data)).toBe(true);

  await course.delete("Job", "group-a", id);
  await until(
    "the file to go with its Job",
    async () => !(await course.list("ConfigMap", "group-a")).some(({ metadata }) => metadata.name.startsWith(id)),
  );
  const again = await course.press(course.a, course.cards(id)[0], "Results");
  expect(filesOf(again)[`${id}.zip`].equals(posted[`${id}.zip`])).toBe(true);
});

test("results up to the limit come back while the bot is away, and what is past it is named", async () => {
  const command =
    "sleep 2; cd /output; head -c 6990000 /dev/urandom >a.bin; head -c 20000 /dev/zero >b.bin; md5sum <a.bin >c.txt";
  const id = await course.run(course.a, { image: "cuda", command });
  await until("the pod", async () => (await course.podsOf(id)).length === 1);
  await course.bots.at(-1).kill();
  await until("the GPU to be free", async () => (await course.podsOf(id))[0].status.phase === "Succeeded");
  await course.startBot();
  const message = await resultsOf(id);
  expect(course.text(message)).toMatch(/Left out: b.bin \(20 kB\)/);
  const files = filesOf(message);
  expect(String(files["c.txt"])).toContain(createHash("md5").update(files["a.bin"]).digest("hex"));
});

test("a file that runs out of time keeps its log and its results", async () => {
  const id = await runFile(course.a, attach("slow.sh", "echo begun | tee /output/so-far.txt\nsleep 1000"), {
    time: "6s",
  });
  await course.card(id, /out of time[^]*begun/);
  expect(String(filesOf(await resultsOf(id))["so-far.txt"])).toBe("begun\n");
});

test("an image without a shell still runs, and its card says that it has no results", async () => {
  const image = course.addImage("course/static:1", {
    busybox: false,
    files: { "/echo": busyboxBytes() },
    entrypoint: ["/echo", "hi"],
  });
  const card = await course.card(await course.run(course.a, { image }), /Finished[^]*cannot start in this image[^]*hi/);
  expect(course.text(card)).not.toMatch(/attempt/i);
});

test("a shell takes commands and files in its thread, and closes when idle", async () => {
  const id = await started(course.a, "dev", { env: "SETTING=not-for-the-channel", file: attach("first.txt", "one\n") });
  const card = await course.card(id, /shell is open/);
  const thread = await until("the thread", () => course.box.discord.visit("student-a", card.id));
  await until("its guide", () => thread.messages.length === 1);

  const data = randomBytes(3_000_000);
  const reply = await thread.command("exec", {
    file: attach("año 'x'.bin", data),
    command: "cat first.txt; echo $SETTING >&2; cp año* copy.bin; echo kept >/output/kept.txt; exit 4",
    get: "copy.bin",
  });
  expect(reply.onlyFor).toBeUndefined();
  expect(course.text(reply)).toMatch(/Exit code 4/);
  expect(reply.embeds[0].description).toMatch(/one\n\[hidden\]|\[hidden\]\none/);
  expect(filesOf(reply)["copy.bin"].equals(data)).toBe(true);

  const inChannel = await course.a.command("exec", { command: "sleep 8", time: "1s", get: "nothing" });
  expect(inChannel.onlyFor).toBe(course.a.member.id);
  expect(course.text(inChannel)).toMatch(/had not ended after 1 sec[^]*no file at nothing/);
  expect(await course.ask(course.b, "exec", { command: "id", run: id })).toMatch(/I know no run/);

  const [, seconds] = /closed after (\d+) sec/.exec(course.text(await course.card(id, /nothing was running/)));
  expect(Number(seconds)).toBeGreaterThanOrEqual(8 + 5);
  expect(Object.keys(filesOf(await resultsOf(id)))).toEqual(["kept.txt"]);
  expect(await course.ask(thread, "exec", { command: "id" })).toMatch(/is not running/);
});

test("exec enters a running run, keeps the end of endless output, and names a missing program", async () => {
  const id = await course.run(course.a);
  await course.card(id, /Running/);
  const flood = await course.a.command("exec", { run: id, command: "seq 3000000" });
  expect(course.text(flood)).toMatch(/3000000\n[^]*Exit code 0/);
  expect(flood.files[0].data.length).toBeLessThan(1.1 * 2 ** 20);
  expect(await course.ask(course.a, "exec", { run: id, command: "no-such-program" })).toMatch(
    /executable file not found/,
  );
});

test("exec copies in the largest file that Discord takes", async () => {
  const id = await course.run(course.a);
  await course.card(id, /Running/);
  const file = attach("large.bin", Buffer.alloc(course.box.discord.guild.uploadLimit, 7));
  const answer = await course.ask(course.a, "exec", { run: id, file, command: "wc -c large.bin" });
  expect(answer).toContain(`${file.data.length} large.bin`);
});
