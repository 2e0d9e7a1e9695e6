import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { tokenIdOf } from "../../src/app/tokens.ts";
import { Authenticator } from "../../src/http/authenticator.ts";
import { createLogger } from "../../src/system/log.ts";
import { DAY, MINUTE } from "../../src/util/duration.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

function lab() {
  const [createdAt, expiresAt] = [Date.now(), Date.now() + DAY];
  const token = { id: tokenIdOf("t"), user: "u", group: "g", channel: "c", createdAt, expiresAt };
  const world = { roles: async () => ["r"], asked: 0, group: { name: "g", channel: "c", role: "r" } };
  const authenticator = new Authenticator({
    log: createLogger("silent"),
    directory: { records: [] },
    store: { tokens: { find: async (id) => (id === token.id ? token : undefined) } },
    settings: { staff: { role: "staff" }, groups: [world.group] },
    server: { rolesIn: () => (world.asked++, world.roles()) },
  });
  const after = (time) => {
    vi.advanceTimersByTime(time);
    return authenticator.bearerOf("Bearer t").then(
      () => "works",
      ({ code }) => code,
    );
  };
  return { world, after };
}

test.each([
  ["loses the group's role", [], "api.left"],
  ["leaves the channel or the server", undefined, "api.left"],
  ["has only the staff role", ["staff"], "works"],
])("within two minutes, the token of one who %s", async (_, roles, expected) => {
  const { world, after } = lab();
  expect(await after(0)).toBe("works");
  world.roles = async () => roles;
  expect(await after(2 * MINUTE)).toBe(expected);
});

test("the chat service is asked once a minute, and its last yes outlasts a short outage only", async () => {
  const { world, after } = lab();
  expect([await after(10 * MINUTE), await after(1000), world.asked]).toEqual(["works", "works", 1]);
  world.roles = () => Promise.reject(new Error("down"));
  expect([await after(3 * MINUTE), await after(3 * MINUTE)]).toEqual(["works", "api.chatAway"]);
});

test("an outage does not bring back one who had left", async () => {
  const { world, after } = lab();
  world.roles = async () => [];
  expect(await after(0)).toBe("api.left");
  world.roles = () => Promise.reject(new Error("down"));
  expect(await after(2 * MINUTE)).toBe("api.chatAway");
});

test("a token expires, and does not pass to a later group of the same name", async () => {
  expect(await lab().after(DAY)).toBe("api.badToken");
  const { world, after } = lab();
  world.group.channel = "another";
  expect(await after(0)).toBe("api.left");
});
