import { request as httpRequest } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import { beforeAll, expect, test } from "vitest";
import { ROUTES } from "../../src/http/routes/index.ts";
import { request, tokenOf } from "../support/api.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ api: true, volumes: true });
const guarded = ROUTES.filter(({ kind }) => kind !== "public");
const nameOf = ({ method, path }) => `${method} ${path}`;
const UPGRADE = {
  connection: "upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": Buffer.alloc(16).toString("base64"),
};

let run;
beforeAll(async () => {
  run = await course.run(course.a, { name: "private-name", command: "python private-script.py" });
  await course.card(run, /Running/);
});

/** Aims the route at group A's run, wherever it takes one, and fills in what else it requires. */
function tryRoute({ kind, method, path, input, takesBytes }, token) {
  const samples = [run, 8888, "1", { name: "a.yaml", data: "" }];
  const values = Object.entries(input.shape).flatMap(([name, shape]) => {
    if (!["run", "id", "after"].includes(name) && shape.safeParse(undefined).success) return [];
    return [[name, name === "time" ? "1m" : samples.find((sample) => shape.safeParse(sample).success)]];
  });
  const rest = values.filter(([name]) => !path.includes(`:${name}`));
  const hasJson = method === "POST" && !takesBytes;
  const url = new URL(course.box.apiUrl + path.replaceAll(/:(\w+)/g, (_, name) => new Map(values).get(name)));
  if (!hasJson) url.search = new URLSearchParams(rest);
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(kind === "socket" && UPGRADE),
    ...(hasJson && { "content-type": "application/json" }),
    ...(takesBytes && { "content-type": "application/octet-stream" }),
  };
  const namesRun = values.some(([name]) => ["run", "id", "after"].includes(name));
  return new Promise((resolve, reject) =>
    httpRequest(url, { method, headers, agent: false })
      .on("response", (answer) =>
        resolve(bodyOf(answer).then((body) => ({ namesRun, status: answer.statusCode, body }))),
      )
      .on("upgrade", (_, socket) => {
        socket.destroy();
        resolve({ namesRun, status: 101, body: "" });
      })
      .on("error", reject)
      .end(hasJson ? JSON.stringify(Object.fromEntries(rest)) : undefined),
  );
}

test("only the description and the start of a login need no token", () => {
  expect(ROUTES.filter(({ kind }) => kind === "public").map(nameOf)).toEqual([
    "GET /v1/openapi.json",
    "POST /v1/logins",
  ]);
});

test("every other route refuses no token, a made-up one, an unconfirmed one and a revoked one", async () => {
  const reply = await course.a.command("token");
  const [revoked] = /gpubot_\w{64}/.exec(course.text(reply));
  expect((await request(course, revoked, "/v1/token")).status).toBe(200);
  await course.press(course.a, reply, "Revoke");
  const pending = (await request(course, undefined, "/v1/logins", { body: { device: "x" } })).token;
  for (const route of guarded)
    for (const token of [undefined, `gpubot_${"0".repeat(64)}`, pending, revoked])
      expect((await tryRoute(route, token)).status, nameOf(route)).toBe(401);
});

/** These take an id that they do not look at. */
const ABOUT_NO_RUN = /buttons\/(help|who)$/;

test.each([
  ["another group's student", () => course.b],
  ["staff, made in another group", () => course.box.discord.visit("teacher", "group-b")],
])("with the token of %s, no route shows or changes a run", async (_, visitor) => {
  for (const route of guarded) {
    const token = await tokenOf(course, visitor());
    const { status, body, namesRun } = await tryRoute(route, token);
    expect(body, nameOf(route)).not.toMatch(namesRun ? /private-/ : new RegExp(`private-|${run}`));
    const allowed = namesRun && !ABOUT_NO_RUN.test(route.path) ? [404, 422] : [200, 400, 403, 404, 422];
    expect(allowed, `${nameOf(route)}: ${body}`).toContain(status);
    await request(course, token, "/v1/token", { method: "DELETE" });
  }
  const own = await request(course, await tokenOf(course, course.a), "/v1/commands/status", { body: { run } });
  expect(own.data).toMatchObject({ phase: "running", name: "private-name", timeLimitSeconds: 1800 });
});
