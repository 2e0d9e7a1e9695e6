import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { houseRules } from "../../src/config/settings.ts";
import { imageBytes } from "../../src/integrations/registry.ts";
import { listen, LOOPBACK } from "../../src/sandbox/net.ts";
import { brokenRules } from "../../src/scheduler/house-rules.ts";
import { leftoversIn } from "../../src/scheduler/leftovers.ts";
import { HOUR } from "../../src/util/duration.ts";
import { usageCard } from "../../src/views/usage.ts";
import { cluster, group, minutesAgo, object, pod, run, words } from "../support/builders.ts";

const broken = (rules, options, facts) =>
  brokenRules(run(options).spec, group({ rules: houseRules(rules) }), { waiting: 0, ...facts }).map((text) =>
    words(text),
  );

test.each([
  { rule: "longestTime", rules: { longestTime: HOUR }, within: [{ time: "1h" }], beyond: [{ time: "61m" }] },
  { rule: "mostGpus", rules: { mostGpus: 2 }, within: [{ gpus: 2 }], beyond: [{ gpus: 3 }] },
  { rule: "mostWaiting", rules: {}, within: [{}, { waiting: 49 }], beyond: [{}, { waiting: 50 }] },
  {
    rule: "largestImage",
    rules: { largestImage: 1e9 },
    within: [{}, { imageBytes: undefined }],
    beyond: [{}, { imageBytes: 2e9 }],
  },
  {
    rule: "allowedImages",
    rules: { allowedImages: ["cuda"] },
    within: [{ image: "cuda:12" }],
    beyond: [{ image: "cudas:12" }],
  },
])("a refusal names the rule $rule", ({ rule, rules, within, beyond }) => {
  expect(broken(rules, ...within)).toEqual([]);
  expect(broken(rules, ...beyond)).toEqual([expect.stringContaining(rule)]);
});

test.each([
  ["nvidia/cuda:12*", "docker.io/nvidia/cuda:12.4", true],
  ["nvidia/cuda:12*", "nvidia/cuda:11.8", false],
  ["docker.io/library/python", "python:3", true],
  ["nvidia/*", "registry.example/nvidia/cuda:12", false],
  ["registry.example/*", "registry.example/a/b:1", true],
  ["registry.example/*", "registryxexample/a:1", false],
])("the pattern %s and the image %s: allowed is %s", (pattern, image, allowed) => {
  expect(broken({ allowedImages: [pattern] }, { image }).length === 0).toBe(allowed);
});

describe("an image's size", () => {
  async function serve(answer) {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      const { status = 200, headers, body = {} } = answer(request, url);
      response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
    });
    const url = new URL(`http://${LOOPBACK}:${await listen(server)}`);
    onTestFinished(() => server.close().closeAllConnections());
    return { url, asked, image: `${url.host}/course/train:1` };
  }
  const challenge = (origin) => ({
    status: 401,
    headers: { "www-authenticate": `Bearer realm="${origin}/token",service="r",scope="pull"` },
  });

  test("is the sum of its layers for linux/amd64, with an anonymous token", async () => {
    const manifests = ["arm64", "amd64"].map((architecture) => ({
      digest: `sha256:${architecture}`,
      platform: { os: "linux", architecture },
    }));
    const { url, image } = await serve(({ url: path, headers }, { origin }) => {
      if (path.startsWith("/token")) return { body: { token: "anonymous" } };
      if (headers.authorization !== "Bearer anonymous") return challenge(origin);
      return {
        body: path.endsWith("/1")
          ? { manifests }
          : { layers: path.endsWith("amd64") ? [{ size: 5 }, { size: 7 }] : [] },
      };
    });
    expect(await imageBytes(image, [url])).toBe(12);
  });

  test("is asked of no server that the settings do not list", async () => {
    const unlisted = await serve(() => ({}));
    const redirecting = await serve(() => ({ status: 302, headers: { location: unlisted.url.href } }));
    const challenging = await serve(() => challenge(unlisted.url.origin));
    for (const { image } of [unlisted, redirecting, challenging])
      expect(await imageBytes(image, [redirecting.url, challenging.url])).toBeUndefined();
    expect([unlisted, redirecting, challenging].map(({ asked }) => asked.length)).toEqual([0, 1, 1]);
  });

  test.each([{ status: 500 }, { status: 404 }, { body: "<html>" }, { body: { layers: "many" } }])(
    "is unknown after %j",
    async (answer) => {
      const { url, image } = await serve(() => answer);
      expect(await imageBytes(image, [url])).toBeUndefined();
    },
  );
});

test("leftovers are what has ended or is over a day old, unless something claims it", () => {
  const [ended, old] = [{ on: "n", status: { phase: "Succeeded" } }, { creationTimestamp: minutesAgo(25 * 60) }];
  const snapshot = cluster(
    pod("ended", ended),
    pod("old", { on: "n", metadata: old }),
    pod("young", { on: "n" }),
    pod("kept", { ...ended, labels: { "gpubot/keep": "true" } }),
    pod("owned", { ...ended, owner: "Notebook/mine" }),
    pod("theirs", { ...ended, namespace: "theirs" }),
    object("Deployment", "api", {
      apiVersion: "apps/v1",
      namespace: "ours",
      metadata: old,
      spec: { template: { spec: { containers: [] } } },
    }),
  );
  expect(
    leftoversIn("ours", snapshot)
      .map(({ metadata }) => metadata.name)
      .toSorted(),
  ).toEqual(["ended", "old"]);
});

test("the usage CSV keeps names as text", () => {
  const days = ["=1+1", "2024", 'Ñandú, "B"'].map((name) => ({
    day: "2026-03-02",
    group: name,
    gpuTime: 1.5 * HOUR,
    runs: 2,
    waited: HOUR,
  }));
  expect(usageCard(days).files[0].data.split("\r\n").slice(1, -1)).toEqual([
    `2026-03-02,"'=1+1",1.5000,2,30.00`,
    `2026-03-02,"'2024",1.5000,2,30.00`,
    `2026-03-02,"Ñandú, ""B""",1.5000,2,30.00`,
  ]);
});
