import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { afterEach, beforeAll, expect, test } from "vitest";
import { until } from "../../src/system/time.ts";
import { gpu, tokenOf } from "../support/api.ts";
import { useRealCourse } from "../support/real-course.ts";
import { forwarded, gpuInTerminal } from "../support/shell.ts";

const IDLE_SECONDS = 5;
const course = useRealCourse({
  api: true,
  settings: { presets: { cuda: "course/dev:1" } },
  timing: { shellIdle: `${IDLE_SECONDS}s`, startTimeout: "30s" },
});
let token;
beforeAll(async () => {
  course.addImage("course/dev:1", {});
  token = await tokenOf(course, course.a);
});
afterEach(course.reset);

/** Waits until a dev shell that started later has idled out, which shows that the idle time has passed. */
async function outlastIdleTime() {
  const [id] = /run-\w+/.exec(await course.ask(course.b, "dev", { gpus: 0 }));
  await course.card(id, /nothing was running/);
}

test("a terminal starts a dev shell, follows the window's size, and hands on Ctrl-C and the exit code", async () => {
  const terminal = await gpuInTerminal(course, token, "shell --gpus 0", { columns: 91, rows: 33 });
  await terminal.shows(/\/work \S*[#$] /);
  terminal.type("echo $TERM $(stty size) $GPUBOT_RUN\r");
  const [, id] = await terminal.shows(/xterm-test 33 91 (run-\w+)/);
  terminal.type("until [ \"$(stty size)\" = '40 120' ]; do sleep 0.1; done; sh -c 'echo re$0; exec sleep 999' sized\r");
  await terminal.resize(120, 40);
  await terminal.shows(/resized/);
  terminal.type("\x03");
  await terminal.shows(/resized[^]*\/work \S*[#$] /);
  terminal.type("exit 7\r");
  expect(await terminal.ended).toMatchObject({ code: 7, isRestored: true });

  await course.card(id, /nothing was running/);
});

test("without a tty, input, output and errors pass unchanged, and arguments stay as they were typed", async () => {
  const id = await course.run(course.a);
  const input = randomBytes(8_000_000).toString("base64");
  const script = 'cat; echo "$0" >&2; exit 3';
  const copied = await gpu(course, token, ["shell", id, "--", "sh", "-c", script, "$(id) 'a'"], { input }).ended;
  expect(copied).toMatchObject({ code: 3, stderr: expect.stringMatching(/\$\(id\) 'a'\n$/) });
  expect(hash("sha1", copied.stdout)).toBe(hash("sha1", input));
  const leftEarly = await gpu(course, token, ["shell", id], { input: `echo $((6 * 7)); exit 5\n${input}` }).ended;
  expect(leftEarly).toMatchObject({ code: 5, stdout: "42\n" });
  expect((await gpu(course, token, ["shell", id, "--", "true"], { input: null }).ended).code).toBe(0);
  const unread = gpu(course, token, ["shell", id, "--", "yes"]);
  unread.child.stdout.destroy();
  expect((await unread.ended).code).toBe(141);
});

test("a forwarded port explains that nobody listens, and then carries a page and an upload whole", async () => {
  const id = await course.run(course.a);
  const { url, program } = await forwarded(course, token, id, 8888);
  await expect(fetch(url)).rejects.toThrow("fetch failed");
  await until("the explanation", () => /Nothing listens on port 8888/.test(program.stderr));

  const inPod = async (line) => (await gpu(course, token, ["shell", id, "--", "sh", "-c", line]).ended).stdout;
  const sum = await inPod("cd /tmp; head -c 20000000 /dev/urandom >big; httpd -p 127.0.0.1:8888; sha1sum <big");
  const pages = await Promise.all([1, 2, 3].map(async () => buffer((await fetch(`${url}big`)).body)));
  expect(pages.map((page) => `${hash("sha1", page)}  -\n`)).toEqual([sum, sum, sum]);

  const received = inPod("nc -l -p 9000 -e sh -c 'head -c 20000000 | sha1sum >/tmp/sum'; cat /tmp/sum");
  await inPod("until netstat -ltn | grep -q :9000; do sleep 0.1; done");
  const upload = connect(new URL((await forwarded(course, token, id, 9000)).url).port, "127.0.0.1");
  await once(upload.end(pages[0]).resume(), "close");
  expect(await received).toBe(sum);

  await course.exit(id);
  expect(await program.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/is not running/) });
});

test("a terminal and a forward keep dev shells open, which idle out once the client or the bot has died", async () => {
  const start = async () => /run-\w+/.exec(await course.ask(course.a, "dev", { gpus: 0 }))[0];
  const [entered, reached] = await Promise.all([start(), start()]);
  const [terminal, { program }] = await Promise.all([
    gpuInTerminal(course, token, `shell ${entered}`),
    forwarded(course, token, reached, 8888),
  ]);
  terminal.type("sh -c 'echo bu$0; exec sleep 999' sy\r");
  await terminal.shows(/busy/);
  await outlastIdleTime();
  for (const id of [entered, reached]) expect((await course.podsOf(id))[0].status.phase).toBe("Running");

  program.child.kill("SIGKILL");
  await course.bots.at(-1).kill();
  expect(await terminal.ended).toMatchObject({ code: 125, isRestored: true });
  await terminal.shows(new RegExp(`was lost[^]*gpu shell ${entered}`));
  await course.startBot();
  for (const id of [entered, reached]) await course.card(id, /nothing was running/);
});

test("a forgotten terminal ends at the time limit", async () => {
  const terminal = await gpuInTerminal(course, token, "shell --gpus 0 --time 10s");
  expect(await terminal.ended).toMatchObject({ code: 137, isRestored: true });
  const [, id] = await terminal.shows(/It was killed[^]*gpu status (run-\w+)/);
  await course.card(id, /out of time|time limit/);
});
