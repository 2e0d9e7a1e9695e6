import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "#bin/launch.js";
import { until } from "../../src/system/time.ts";
import { gpu } from "./api.ts";
import { launch } from "./cli.ts";

async function matchIn(read, pattern) {
  return until(String(pattern), () => pattern.exec(read()), { timeout: 60_000 }).catch(() => {
    throw new Error(`${pattern} is not in:\n${read()}`);
  });
}

/** Starts `gpu forward` on a free local port, and waits for its URL. */
export async function forwarded(course, token, run, port) {
  const program = gpu(course, token, ["forward", run, `0:${port}`]);
  const [url] = await matchIn(() => program.stdout + program.stderr, /^http:\/\/127\.0\.0\.1:\d+\/$/m);
  return { program, url };
}

/** Runs `gpu` on a pseudo-terminal, by util-linux's `script`. `ended` says whether it left the terminal as it was. */
export async function gpuInTerminal(course, token, args, { columns = 80, rows = 24 } = {}) {
  const line = `stty cols ${columns} rows ${rows}; before=$(stty -g); tty
"$NODE" "$GPU" ${args}; code=$?; [ "$before" != "$(stty -g)" ] || echo restored; exit $code`;
  const program = launch("script", ["--quiet", "--return", "--command", line, "/dev/null"], {
    input: null,
    env: {
      NODE: process.execPath,
      GPU: join(ROOT, "bin", "gpu.js"),
      TERM: "xterm-test",
      GPUBOT_URL: course.box.apiUrl,
      GPUBOT_TOKEN: token,
    },
  });
  const shows = (pattern) => matchIn(() => program.stdout, pattern);
  const [device] = await shows(/\/dev\/pts\/\d+(?=\r)/);
  return {
    shows,
    type: (keys) => program.child.stdin.write(keys),
    resize: (width, height) => promisify(execFile)("stty", ["-F", device, "cols", `${width}`, "rows", `${height}`]),
    ended: program.ended.then(({ code, stdout }) => ({ code, isRestored: stdout.endsWith("restored\r\n") })),
  };
}
