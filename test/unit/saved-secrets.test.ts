import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hideEnv, LOST_SECRET, withoutCredentials } from "../../src/domain/env.ts";
import { passwordFor } from "../../src/domain/secret.ts";
import { vet } from "../../src/manifests/vet.ts";
import { parseSecretName, parseSecretValue } from "../../src/runs/secret-input.ts";
import { guarded, isWithheld, secretContentOf, secretsFor } from "../../src/runs/secrets.ts";
import { bundleOf } from "../../src/snapshot/bundle.ts";
import { decrypt, encrypt } from "../../src/system/cipher.ts";
import { cluster, container, group, job, node, pod, words } from "../support/builders.ts";

const secret = (value) => [{ name: "A", value, isSecret: true }];
const refusal = (parse) => {
  try {
    return parse();
  } catch (error) {
    return error.code;
  }
};

test("a value decrypts only with its key, for its person and name, and unchanged", () => {
  const encrypted = encrypt("pässword", "key", "ana/A");
  expect(decrypt(encrypted, "key", "ana/A")).toBe("pässword");
  expect(encrypt("pässword", "key", "ana/A")).not.toBe(encrypted);
  const wrong = [
    [encrypted, "other", "ana/A"],
    [encrypted, "key", "bo/A"],
    [encrypted.slice(0, -4), "key", "ana/A"],
    ["", "key", "ana/A"],
  ];
  expect(wrong.map((one) => decrypt(...one))).toEqual([undefined, undefined, undefined, undefined]);
});

test.each([
  [" HF_TOKEN ", "HF_TOKEN"],
  ["https://GHCR.io/", "ghcr.io"],
  ["git.lab.example:8443", "git.lab.example:8443"],
  ["git.lab.example:443", "git.lab.example"],
  ["index.docker.io", "docker.io"],
  ["localhost", "localhost"],
  ["my-token", "secret.badName"],
  ["github.com/lab", "secret.badName"],
  ["*.example", "secret.badName"],
  [`hf_${"a".repeat(34)}`, "secret.badName"],
  ["nvidia_visible_devices", "secret.reserved"],
  ["GPUBOT_RUN", "secret.reserved"],
  ["PATH", "secret.reserved"],
])("the name %j gives %s", (typed, expected) => {
  expect(refusal(() => parseSecretName(typed))).toBe(expected);
});

test.each([
  ["A", "\u200b pasted \r\n", "pasted"],
  ["A", "one\r\ntwo", "one\ntwo"],
  ["A", "short", "secret.tooShort"],
  ["ghcr.io", "a-long-user:pw", "secret.tooShort"],
  ["ghcr.io", "two long\nlines of it", "secret.oneLine"],
  ["A", "x".repeat(4001), "secret.tooLong"],
  ["A", "with\u001b[0m escape", "secret.notText"],
])("value %#, for %s", (name, typed, expected) => {
  expect(refusal(() => parseSecretValue(name, typed))).toBe(expected);
});

test.each([
  ["https://github.com/lab/code", "GITHUB_TOKEN"],
  ["ghcr.io/lab/image", "ghcr.io"],
  ["https://huggingface.co/lab/model", "HF_TOKEN"],
  ["http://git.lab.example:8443/code", "git.lab.example:8443"],
  ["https://git.lab.example/code", undefined],
  ["http://github.com/lab/code", undefined],
  ["https://github.com:8443/lab/code", undefined],
  ["https://github.com.evil.example/code", undefined],
  ["https://github.com@evil.example/code", undefined],
  ["https://evil.example/github.com", undefined],
  ["https://gitbox/code", undefined],
])("the password for %s is %s", (address, expected) => {
  const names = ["GITHUB_TOKEN", "HF_TOKEN", "ghcr.io", "git.lab.example:8443", "gitbox"];
  expect(passwordFor(address, names)).toBe(expected);
});

test("a run gets the variables and the passwords of its own hosts, and a test only the passwords", () => {
  const saved = ["A", "NGC_API_KEY", "ghcr.io", "git.lab.example"].map((name) => ({ name }));
  const namesFor = (spec) => secretsFor(spec, saved).map(({ name }) => name);
  expect(namesFor({ image: "ubuntu" })).toEqual(["A", "NGC_API_KEY"]);
  expect(namesFor({ image: "ghcr.io/a/b", repo: { url: "https://git.lab.example/c" } })).toHaveLength(4);
  expect(namesFor({ image: "nvcr.io/nvidia/cuda", purpose: "test" })).toEqual(["NGC_API_KEY"]);
});

test("a test's Secret holds its registry's login, and no variable", () => {
  const values = new Map([["NGC_API_KEY", "the-key"]]);
  const { stringData } = secretContentOf({ image: "nvcr.io/nvidia/cuda:12", purpose: "test" }, values);
  const auths = { "nvcr.io/nvidia/cuda": { username: "$oauthtoken", password: "the-key" }, "nvcr.io": {} };
  expect(stringData).toEqual({ ".dockerconfigjson": JSON.stringify({ auths }) });
});

test("an image that someone pulled with a password is always pulled, in any container and under any tag", () => {
  const cached = (image) => ({ name: "c", image, imagePullPolicy: "Never" });
  const draft = {
    containers: [cached("ubuntu"), cached("index.docker.io/lab/a:2")],
    initContainers: [cached("lab/a")],
  };
  const { containers, initContainers } = guarded(draft, { secrets: { names: [], privateImages: ["docker.io/lab/a"] } });
  expect([...containers, ...initContainers].map((one) => one.imagePullPolicy)).toEqual(["Never", "Always", "Always"]);
});

test("a repeat that an earlier release stored counts as a colleague's code", () => {
  const runs = [{}, { repeatOf: "run-x" }, { repeatOf: "run-x", secrets: { names: [] } }];
  expect(runs.map(isWithheld)).toEqual([false, true, false]);
});

test.each([
  ["JSON", String.raw`añ/<b> \"it's\" $&`],
  ["Python's JSON", String.raw`a\u00f1/<b> \"it's\" $&`],
  ["Go's JSON", String.raw`añ/\u003cb\u003e \"it's\" $\u0026`],
  ["a URL", "a%C3%B1%2F%3Cb%3E%20%22it's%22%20%24%26"],
  ["a form", "a%C3%B1%2F%3Cb%3E+%22it%27s%22+%24%26"],
  ["XML", "añ/&lt;b&gt; &quot;it&apos;s&quot; $&amp;"],
  ["set -x", String.raw`añ/<b> "it'\''s" $&`],
  ["export -p", String.raw`añ/<b> \"it's\" \$&`],
  ["Python's repr", String.raw`añ/<b> "it\'s" $&`],
])("a secret is hidden as %s spells it", (_, printed) => {
  expect(hideEnv(printed, secret(`añ/<b> "it's" $&`))).toBe("[hidden]");
});

test("no more than the edges of a secret are left in base64, wherever it starts and however it wraps", async () => {
  const value = fc.stringMatching(/^[!-~]{8,200}$/, { size: "max" });
  await fc.assert(
    fc.property(value, fc.string({ maxLength: 60 }), fc.boolean(), (text, before, isWrapped) => {
      const encoded = btoa(`${before}${text}\n`);
      const printed = isWrapped ? encoded.replaceAll(/.{76}/g, "$&\n") : encoded;
      const left = hideEnv(printed, secret(text)).replaceAll(/\[hidden]|\n/g, "");
      expect(left.length).toBeLessThanOrEqual(encoded.length - (text.length * 4) / 3 + 3);
    }),
  );
});

test("a result that is no text loses a secret, and keeps its length", () => {
  const { data } = withoutCredentials(
    { name: "args.bin", data: Buffer.from("\0token\0hunter22\0") },
    secret("hunter22"),
  );
  expect(String(data)).toBe("\0token\0********\0");
});

test("with a secret whose value is lost, nothing is shown", () => {
  const file = withoutCredentials({ name: "a", data: Buffer.from("\0anything") }, [LOST_SECRET]);
  for (const shown of [hideEnv("anything", [LOST_SECRET]), String(file.data)])
    expect(shown).toMatch(/^\[hidden: .*\/gpu secret]$/);
});

test("a bundle has none of the words with which a run's program ended", () => {
  const ended = (name, reason, message) =>
    pod(name, {
      on: "n",
      status: { containerStatuses: [{ name: "main", state: { terminated: { reason, message } } }] },
    });
  const pods = [
    ended("run-bcdfgh-1", "Error", "its secret"),
    ended("run-bcdfgh-2", "StartError", "no such program"),
    ended("by-hand", "Error", "own words"),
  ];
  expect(
    bundleOf(cluster(node("n"), ...pods))
      .match(/its secret|no such program|own words/g)
      .toSorted(),
  ).toEqual(["no such program", "own words"]);
});

const name = "run-bcdfgh-2-secrets";
test.each([
  ["env", { containers: [container({ env: [{ name: "A", valueFrom: { secretKeyRef: { name, key: "A" } } }] })] }],
  ["envFrom", { initContainers: [container({ envFrom: [{ secretRef: { name } }] })] }],
  ["secretName", { volumes: [{ name: "v", secret: { secretName: name } }] }],
  ["projected", { volumes: [{ name: "v", projected: { sources: [{ secret: { name } }] } }] }],
  ["imagePullSecrets", { imagePullSecrets: [{ name }] }],
  ["volumes", { volumes: [{ name: "gpubot-data", emptyDir: {} }] }],
  ["volumeMounts", { initContainers: [container({ volumeMounts: [{ name: "gpubot-data", mountPath: "/d" }] })] }],
])("a manifest cannot take a run's Secret or the bot's volumes through %s", (field, spec) => {
  const objections = (fields) => {
    const written = { ...job("j"), spec: { template: { spec: { containers: [container()], ...fields } } } };
    return vet({ written, ref: "job/j" }, { group: group(), entries: [] }).map((line) => words(line));
  };
  expect(objections(spec)).toEqual([expect.stringMatching(new RegExp(`${field}.*(that run alone|the bot's)`))]);
  expect(objections(JSON.parse(JSON.stringify(spec).replaceAll(/run-|gpubot-/g, "my-")))).toEqual([]);
});
