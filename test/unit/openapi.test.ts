import { expect, test } from "vitest";
import { openApiChecker } from "../../src/sandbox/discord/openapi.ts";
import { has } from "../support/needs.ts";

const file = process.env.DISCORD_OPENAPI;
const check = file && openApiChecker(file);

test.runIf(has(file, "Discord's OpenAPI description in DISCORD_OPENAPI")).each([
  { name: "a plain message", body: { content: "hello" }, fault: undefined },
  { name: "a field of the wrong type", body: { embeds: "hello" }, fault: expect.stringContaining("embeds") },
  { name: "an overlong title", body: { embeds: [{ title: "x".repeat(257) }] }, fault: expect.stringContaining("256") },
  { name: "an unknown route", path: "/channels/1/telegrams", fault: "Discord has no such route" },
  { name: "an unknown parameter", query: "loud=1", fault: "the route has no parameter loud" },
])("Discord's description judges $name", ({ path = "/channels/1/messages", query, body, fault }) => {
  expect(check({ method: "POST", path, query: new URLSearchParams(query), body })).toEqual(fault);
});
