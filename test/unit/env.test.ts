import { expect, test } from "vitest";
import { envOf, hideEnv, withoutCredentials } from "../../src/domain/env.ts";
import { readable } from "../../src/kubernetes/masking.ts";

test.each([
  ["EPOCHS", "3", false],
  ["STEPS", "10000", false],
  ["LR", "1e-4", false],
  ["DEVICE", "cuda", false],
  ["USE_AUTH_TOKEN", "True", false],
  ["MAX_TOKENS", "2048", false],
  ["DB_PASS", "letmein", true],
  ["PIN", "4711", true],
  ["WHO", "hunter2", true],
  ["PHRASE", "correct horse battery", true],
  ["ACCOUNT", "123456789", true],
])("%s=%s is hidden: %s", (name, value, isHidden) => {
  expect(hideEnv(`it is ${value}.`, [{ name, value }])).toBe(`it is ${isHidden ? "[hidden]" : value}.`);
});

test("a value is hidden as JSON and a URL spell it, line by line, and where it holds another", () => {
  const env = [
    { name: "A", value: 'say "x/y"' },
    { name: "B", value: "first line\nsecond line" },
    { name: "C", value: "first line and more" },
  ];
  const printed = [JSON.stringify(env[0].value), encodeURIComponent(env[0].value), "second line", env[2].value];
  expect(hideEnv(printed.join(" "), env)).toBe('"[hidden]" [hidden] [hidden] [hidden]');
});

test("a log that is cut inside a value does not show the rest of it", () => {
  const log = { bytes: Buffer.from("se battery\nnext\n"), cut: true };
  expect(readable(log, [{ name: "A", value: "correct horse battery" }])).toBe("[…]\nnext\n");
});

test("a manifest's variables count, in every container", () => {
  const [a, b] = [
    { name: "A", value: "1" },
    { name: "B", value: "2" },
  ];
  expect(
    envOf({ env: [], template: { spec: { containers: [{ env: [a] }, {}], initContainers: [{ env: [b] }] } } }),
  ).toEqual([a, b]);
});

test("a result keeps its settings, and one that is no text keeps every byte", () => {
  const env = [
    { name: "HF_TOKEN", value: "abcdefgh" },
    { name: "MODEL", value: "resnet50" },
  ];
  const masked = (text) => String(withoutCredentials({ name: "a", data: Buffer.from(text) }, env).data);
  expect([masked("resnet50 abcdefgh"), masked("\0abcdefgh")]).toEqual(["resnet50 [hidden]", "\0abcdefgh"]);
});

test("a result in a Windows code page loses its credential, and keeps every other byte", () => {
  const file = (text) => ({ name: "a.txt", data: Buffer.from(text, "latin1") });
  expect(withoutCredentials(file("a\xf1o hunter2"), [{ name: "KEY", value: "hunter2" }])).toEqual(
    file("a\xf1o [hidden]"),
  );
});
