import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bundleOf } from "../../src/snapshot/bundle.ts";
import { readDump } from "../../src/snapshot/dump.ts";
import { pod as podSchema } from "../../src/snapshot/objects/pod.ts";
import { maskSecrets } from "../../src/util/secrets.ts";
import { cluster, event, node, object, pod } from "../support/builders.ts";

const filler = (length) => "Ab3".repeat(length).slice(0, length);
const [begin, end] = ["BEGIN", "END"].map((edge) => `-----${edge} RSA PRIVATE KEY-----`);

test.each([
  ["    token: §", `eyJ${filler(20)}.${filler(40)}.${filler(40)}`],
  ["logging in with § now", `M${filler(25)}.${filler(6)}.${filler(38)}`],
  ["git clone https://§@git.example/a", `ghp_${filler(36)}`],
  ["login(§)", `hf_${filler(34)}`],
  ["key § expired", `AKIA${"A".repeat(16)}`],
  ["amqp://grupo-a:§@rabbitmq:5672/", "p4ss!"],
  ["redis://:§@valkey", "p4ss"],
  ["> Authorization: Bearer §", "short"],
  ["POSTGRES_PASSWORD=§", "hunter2"],
  ['{"api_key": "§", "epochs": 3}', filler(32)],
  ["WANDB_API_KEY=§", `1${"0f".repeat(20)}`],
  ["client-key-data: §", `${filler(200)}==`],
  [`${begin}\n§${end}\ndone`, `${filler(64)}\n${filler(64)}\n`],
  [`§${end}\ndone`, `${filler(64)}\n`],
])("%j hides its secret, and nothing else", (line, secret) => {
  expect(maskSecrets(line.replace("§", secret))).toBe(line.replace("§", "[hidden]"));
});

test.each([
  `nonce 88123 hash ${"0f".repeat(32)}`,
  "eos_token: <|endoftext|>, ms per token: 12.345678901234567",
  "hf_hub_download_with_a_long_name(repo) and task-runner-with-a-very-long-name",
  "amqp://rabbitmq.clase-compartido:5672/ from a@b.example",
  'password authentication failed for user "grupo-a"',
  "GPU 0: Tesla T4 (UUID: GPU-3f0a9c1e-77aa-4b3c-9d55-0123456789ab)",
])("%j stays as it is", (line) => {
  expect(maskSecrets(line)).toBe(line);
});

test("a token is hidden whatever surrounds it", async () => {
  const token = `eyJ${filler(20)}.${filler(40)}.${filler(40)}`;
  await fc.assert(
    fc.property(fc.string(), fc.constantFrom(" ", "\n", '"', "=", ":"), fc.string(), (before, gap, after) => {
      expect(maskSecrets(before + gap + token + after)).not.toContain(filler(20));
    }),
  );
});

test.each(["eyJ", "token=", "ghp_", "password=", "Authorization: Basic ", begin])(
  "a line of 8 MB after %j is no trouble",
  (start) => {
    expect(maskSecrets(`${start}${"a".repeat(8e6)}\ndone`).slice(-5)).toBe("\ndone");
  },
);

test("a container's last words are masked like its log", () => {
  const containerStatuses = [{ name: "main", state: { terminated: { exitCode: 1, message: "PASSWORD=hunter2" } } }];
  const { status } = podSchema.parse(pod("p", { status: { containerStatuses } }));
  expect(status.containerStatuses[0].state.terminated.message).toBe("PASSWORD=[hidden]");
});

test("a bundle masks a credential in any text, and keeps a name that only looks like one", () => {
  const message = `pulling with ghp_${filler(36)} failed`;
  const conditions = [{ type: "Ready", status: "False", message }];
  const name = "sk-learn-grid-search-7d9f8-x2x9k";
  const waiting = { name: "main", state: { waiting: { message } } };
  const snapshot = cluster(
    node("gpu-1", { status: { conditions } }),
    pod(name, {
      metadata: { annotations: { "gpubot/note": JSON.stringify({ password: filler(20) }) } },
      status: { message, conditions, containerStatuses: [waiting] },
    }),
    event(`Pod/${name}`, "Failed", message),
  );
  const operator = object("ShturvalServiceConfig", "gpu-operator", { columns: { status: message } });
  const text = bundleOf(snapshot, { objects: { ssc: [operator] }, unread: [] });
  expect(text).not.toContain(filler(20));
  const read = readDump([{ name: "bundle", text }]).snapshot;
  expect(read.of("Event").all()).toMatchObject([{ message: "pulling with [hidden] failed", involvedObject: { name } }]);
  expect(read.of("Pod").all()).toMatchObject([{ metadata: { name } }]);
});
