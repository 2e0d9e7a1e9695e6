import { expect, test } from "vitest";
import { z } from "zod";
import { request, tokenOf } from "../support/api.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ api: true, settings: { rules: { longestTime: "2h" } } });
const { ask, card, press, text } = course;
const send = (token, name, body = {}, headers) => request(course, token, `/v1/commands/${name}`, { body, headers });
const image = "sandbox/train:1";

test("a run that is sent with a token has the channel's card, the house rules and the audit", async () => {
  const token = await tokenOf(course, course.a);
  const { status, data } = await send(token, "run", { image, env: "KEY=very-private-value" });
  expect([status, data]).toEqual([200, expect.objectContaining({ phase: "queued", group: "group-a", image })]);
  await course.exit(data.id, 3);
  await card(data.id, /Failed/);
  const ended = await send(token, "status", { run: data.id });
  expect(ended.data).toMatchObject({ id: data.id, phase: "ended", outcome: "failed", exitCode: 3 });
  expect(JSON.stringify(ended.card)).toContain("@student-a");
  expect(JSON.stringify(ended)).not.toContain("very-private-value");

  expect(await send(token, "run", { image, time: "3h" })).toMatchObject({
    status: 422,
    error: { message: expect.stringContaining("longestTime") },
  });
  const audit = text(await course.staff.command("gpu-admin audit"));
  expect(audit).toMatch(/student-a.*gpu run image:sandbox\/train:1 env:…/);
  expect(audit + course.bots[0].output).not.toContain(token);
});

test("a repeat with the same idempotency key finds its run, and nobody else's", async () => {
  const [mine, theirs] = [await tokenOf(course, course.a), await tokenOf(course, course.b)];
  const idOf = async (token, key, body = { image, gpus: 0 }) =>
    (await send(token, "run", body, { "idempotency-key": key })).data.id;
  const [first, again] = await Promise.all([idOf(mine, "k"), idOf(mine, "k")]);
  expect(again).toBe(first);
  const others = [await idOf(mine, "l"), await idOf(theirs, "k"), await idOf(mine, "k", { image, gpus: 0, name: "x" })];
  expect(new Set([first, ...others]).size).toBe(4);
  const sweep = { image, gpus: 0, each: "seed=1..2" };
  expect([await idOf(mine, "s", sweep), await idOf(mine, "s", sweep)]).toEqual(
    Array(2).fill(await idOf(mine, "s", sweep)),
  );
  await course.reset();
});

test("a login works once its code is confirmed, and until it is revoked", async () => {
  const { token, code } = await request(course, undefined, "/v1/logins", { body: { device: "laptop" } });
  const whose = () => request(course, token, "/v1/token");
  expect(await whose()).toMatchObject({ status: 401, error: { code: "api.pending" } });
  expect(await ask(course.b, "token", { code: "BBBB-BBBB" })).toContain("No login waits for that code");

  const reply = await course.b.command("token", { code: ` ${code.toLowerCase().replace("-", " ")}` });
  expect(text(reply)).toMatch(/laptop.*127\.0\.0\.1.*group-b/);
  expect(await whose()).toMatchObject({ status: 200, username: "student-b", group: "group-b" });
  expect(await ask(course.a, "token", { code })).toContain("No login waits for that code");
  expect(await ask(course.b, "token", { list: true })).toContain("laptop");

  expect(await send(token, "token")).toMatchObject({ status: 403, error: { code: "tokens.onlyInChat" } });
  expect(text(await press(course.b, reply, "Revoke"))).toContain("no longer works");
  expect(await whose()).toMatchObject({ status: 401, error: { code: "api.badToken" } });
});

test("a bad request is refused with its cause", async () => {
  const token = await tokenOf(course, course.a);
  const refusal = (status, part) => ({ status, error: { message: expect.stringContaining(part) } });
  expect(await send(token, "run", { image, gpu: 2 })).toMatchObject(refusal(400, '"gpu"'));
  expect(await send(token, "run", { image, gpus: "2" })).toMatchObject(refusal(400, "gpus"));
  expect(await send(token, "run", [])).toMatchObject(refusal(400, "object"));
  expect(await send(token, "status", { run: "x".repeat(70_000) })).toMatchObject(refusal(413, "larger than"));
  expect(await send(token, "status", {}, { "content-type": "text/plain" })).toMatchObject(refusal(415, "JSON"));
  expect(await send(token, "evict")).toMatchObject(refusal(404, "no such route"));
  expect(await send(token, "status", { run: "run-none" }, { "accept-language": "es-AR" })).toMatchObject(
    refusal(404, "No "),
  );
});

test("answers fit the OpenAPI description", async () => {
  const token = await tokenOf(course, course.a);
  const { paths } = await request(course, undefined, "/v1/openapi.json");
  const fits = async (name, body) => {
    const { post } = paths[`/v1/commands/${name}`];
    z.fromJSONSchema(post.requestBody.content["application/json"].schema).parse(body);
    const { status, headers: _, ...answer } = await send(token, name, body);
    expect(status, name).toBe(200);
    return z.fromJSONSchema(post.responses[200].content["application/json"].schema).parse(answer);
  };
  const file = { name: "a.py", data: Buffer.from("print(1)").toString("base64") };
  const { id } = (await fits("run", { image, file })).data;
  await card(id, /Running/);
  for (const name of ["status", "why-pending", "logs"]) await fits(name, { run: id });
  for (const name of ["status", "who", "quota", "usage", "events", "runs", "secret", "help"]) await fits(name, {});
  await fits("cancel", { run: id });
});

test("Discord's word on who is in a group follows the server, the role and the channel's permissions", async () => {
  const { guild } = course.box.discord;
  const leaver = course.box.discord.visit("student-b2", "group-b");
  const channel = guild.channels.find(({ name }) => name === "group-b");
  const { members } = guild;
  const { roles } = leaver.member;
  const changes = [
    () => (leaver.member.roles = []),
    () => (channel.overwrites = [{ id: leaver.member.id, type: 1, allow: "0", deny: "1024" }]),
    () => members.splice(members.indexOf(leaver.member), 1),
  ];
  for (const change of changes) {
    const token = await tokenOf(course, leaver);
    change();
    expect(await request(course, token, "/v1/token")).toMatchObject({ status: 401, error: { code: "api.left" } });
    [leaver.member.roles, channel.overwrites] = [roles, undefined];
  }
});
