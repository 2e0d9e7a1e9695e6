import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import * as fc from "fast-check";
import { quote } from "shlex";
import { expect, onTestFinished, test, vi } from "vitest";
import { stringify } from "yaml";
import { DISCORD_NAMES } from "../../src/chat/discord/names.ts";
import { loadEnvironment } from "../../src/config/environment.ts";
import { loadSettings } from "../../src/config/settings.ts";
import { DNS_LABEL } from "../../src/domain/group.ts";
import { parseImage } from "../../src/domain/image.ts";
import { readGpuReport } from "../../src/domain/nvidia-smi.ts";
import { readSelector } from "../../src/fit/filters/devices.ts";
import { GpuMetrics } from "../../src/integrations/prometheus.ts";
import { imageBytes } from "../../src/integrations/registry.ts";
import { TailBuffer } from "../../src/kubernetes/tail.ts";
import { UserError } from "../../src/locales/user-error.ts";
import { functionName } from "../../src/profiling/launch.ts";
import { decimal } from "../../src/profiling/numbers.ts";
import { groupSpec, readGroupSpec } from "../../src/roster/group-spec.ts";
import { namespaceFor } from "../../src/roster/names.ts";
import { wordsOf } from "../../src/runs/shell-line.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { listen, LOOPBACK } from "../../src/sandbox/net.ts";
import { nodeGroupsIn } from "../../src/snapshot/cluster-autoscaler.ts";
import { readDump } from "../../src/snapshot/dump.ts";
import { matcher } from "../../src/snapshot/labels.ts";
import { AUTOSCALER_STATUS } from "../../src/snapshot/objects/addons.ts";
import { restore } from "../../src/store/backup.ts";
import { FORMAT } from "../../src/store/store.ts";
import { key } from "../../src/store/valkey.ts";
import { DAY, HOUR, MINUTE, parseDuration, SECOND } from "../../src/util/duration.ts";
import { parseClock, parseMoment } from "../../src/util/local-time.ts";
import { cleanText, headOf, tailOf } from "../../src/util/log-text.ts";
import { isKubeconfig } from "../../src/util/secrets.ts";
import { decodeText } from "../../src/util/text-file.ts";
import { cluster, job, node, NOW, object, pod, quota } from "../support/builders.ts";
import { scratchFolder } from "../support/cli.ts";

const anyText = fc.string({ unit: "binary" });
const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: "max" });
const word = fc.stringMatching(/^[a-z][a-z0-9]{0,8}$/);
const FEW = { numRuns: 40 };

/** Nothing if it refuses. Any other error fails the test. */
function unlessApiError(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The document with one of its values, at any depth, replaced by any other. */
function spoiled(document) {
  const pathsIn = (value) =>
    Object.entries(value instanceof Object ? value : {}).flatMap(([name, inner]) => [
      [name],
      ...pathsIn(inner).map((path) => [name, ...path]),
    ]);
  return fc.tuple(fc.constantFrom(...pathsIn(document)), fc.jsonValue({ maxDepth: 2 })).map(([path, value]) => {
    const copy = structuredClone(document);
    path.slice(0, -1).reduce((parent, step) => parent[step], copy)[path.at(-1)] = value;
    return copy;
  });
}

async function serve(answer) {
  const server = createServer(answer);
  onTestFinished(() => server.close().closeAllConnections());
  return `http://${LOOPBACK}:${await listen(server)}`;
}

test("a duration is the sum of its parts, in any language", async () => {
  const units = Object.entries({ s: SECOND, 초: SECOND, min: MINUTE, минут: MINUTE, Horas: HOUR, h: HOUR, días: DAY });
  const part = fc.tuple(fc.nat(9999), fc.constantFrom(...units));
  await fc.assert(
    fc.property(fc.array(part, { minLength: 1 }), fc.constantFrom("", " "), (parts, gap) => {
      const typed = parts.map(([count, [unit]]) => count + gap + unit).join(gap);
      expect(parseDuration(typed)).toBe(parts.reduce((ms, [count, [, unit]]) => ms + count * unit, 0));
      expect(parseDuration(`${typed} 5`)).toBeUndefined();
    }),
  );
});

test("a moment is one at which the zone's clocks show what was typed", async () => {
  const zones = fc.constantFrom("UTC", "Europe/Madrid", "America/Santiago", "Asia/Kathmandu", "Australia/Lord_Howe");
  await fc.assert(
    fc.property(fc.nat(365 * 24 * 60), zones, (minutes, timeZone) => {
      const shown = (at) => new Date(at).toLocaleString("sv-SE", { timeZone }).slice(0, 16);
      const at = NOW + minutes * MINUTE;
      const clock = shown(at).slice(11);
      expect(shown(parseMoment(shown(at), NOW, timeZone))).toBe(shown(at));
      expect(parseMoment(clock, at - MINUTE, timeZone)).toBe(at);
      expect(parseClock(clock)).toBe(Date.parse(`1970-01-01T${clock}Z`));
    }),
  );
});

test("any text is a moment or none", async () => {
  await fc.assert(
    fc.property(textOf("2026-", "02-", "30 ", "99", "0", ":", "in ", "d", "t", "."), (typed) => {
      expect(Number.isFinite(parseMoment(typed, NOW, "Asia/Seoul") ?? 0)).toBe(true);
    }),
  );
});

test("an image's parts come back as they were joined", async () => {
  const parts = fc.record({
    registry: fc.constantFrom("docker.io", "localhost", "localhost:5000", "registry:80", "a.example:443"),
    repository: fc.array(word, { minLength: 1, maxLength: 4 }).map((steps) => steps.join("/")),
    tag: fc.option(fc.stringMatching(/^\w[\w.-]{0,20}$/), { nil: undefined }),
  });
  await fc.assert(
    fc.property(parts, fc.constantFrom("", `@sha256:${"0".repeat(64)}`), (image, digest) => {
      const typed = `${image.registry}/${image.repository}${image.tag ? `:${image.tag}` : ""}${digest}`;
      expect(parseImage(typed)).toEqual(image);
      expect(parseImage(`${typed} x`)).toBeUndefined();
    }),
  );
});

test("quoted variables come back as they were", async () => {
  const value = textOf(...`a ="'\\$#ñ\n`.split(""));
  await fc.assert(
    fc.property(fc.dictionary(word, value, { maxKeys: 4 }), (variables) => {
      const pairs = Object.entries(variables);
      const { env } = parseRunSpec({
        image: "a",
        env: pairs.map(([name, text]) => `${name}=${quote(text)}`).join(" "),
      });
      expect(env).toEqual(pairs.map(([name, text]) => ({ name, value: text })));
    }),
  );
});

test("a line has the words that a shell finds in it", async () => {
  const piece = fc.oneof(
    textOf("a", "=", "\\ ", "\\\\", "\\'", " "),
    textOf("a", " ", "\\", '"', "$").map((text) => `'${text}'`),
    textOf("a", " ", "'", "\\\\", '\\"', "\\$", "\\n").map((text) => `"${text}"`),
  );
  const lines = (await fc.sample(fc.array(piece, { maxLength: 5 }))).map((pieces) => `first ${pieces.join("")}`);
  const script = lines.map((line) => `printf '%s|' ${line}; echo`).join("\n");
  const printed = execFileSync("/bin/sh", { input: script, encoding: "utf8" });
  expect(lines.map((line) => `${wordsOf(line).join("|")}|`)).toEqual(printed.trimEnd().split("\n"));
});

test("a selector and its opposite never agree", async () => {
  const name = fc.constantFrom("a", "b", "constructor", "toString");
  const opposites = fc.constantFrom(["In", "NotIn"], ["Exists", "DoesNotExist"]);
  await fc.assert(
    fc.property(fc.dictionary(name, name), name, fc.array(name), opposites, (given, label, values, operators) => {
      const labels = { ...given };
      const has = Object.hasOwn(labels, label) && (operators[0] === "Exists" || values.includes(labels[label]));
      const matches = (operator) => matcher({ matchExpressions: [{ key: label, operator, values }] })(labels);
      expect(operators.map(matches)).toEqual([has, !has]);
    }),
  );
});

test("a device selector takes the devices that it describes", async () => {
  await fc.assert(
    fc.property(word, word, fc.boolean(), (driver, type, isSame) => {
      const takes = readSelector(`device.driver == '${driver}' && device.attributes["${driver}"].type=="${type}"`);
      expect(takes({ driver, attributes: { type: { string: isSame ? type : `${type}-` } } })).toBe(isSame);
    }),
  );
});

test("a log is cleaned as if line by line, and colours leave no trace", async () => {
  const escapes = ["\u001b[1;32m", "\u001b[K", "\u001b[?25l", "\u001b]0;title\u0007", "\u001b(B"];
  await fc.assert(
    fc.property(textOf("a", "😀", " ", "\t", "\r", "\n", ...escapes), (raw) => {
      const lines = escapes.reduce((text, escape) => text.replaceAll(escape, ""), raw).split("\n");
      expect(cleanText(raw)).toBe(lines.map((line) => line.split("\r").findLast(Boolean) ?? "").join("\n"));
    }),
  );
});

test("any text is clean after one cleaning", async () => {
  await fc.assert(
    fc.property(textOf(..."\u001b\u009b[]m;\r\n\0\u202ea😀".split("")), (raw) => {
      expect(cleanText(raw)).not.toMatch(/[^\P{Cc}\n\t]|[\p{Cs}\u202e]/u);
      expect(cleanText(cleanText(raw))).toBe(cleanText(raw));
    }),
  );
});

test("a log's head and tail are its first and last lines", async () => {
  await fc.assert(
    fc.property(textOf("a", "b", "\n"), fc.integer({ min: 1, max: 9 }), (log, lines) => {
      const max = { lines, characters: 1000 };
      const tail = log.trimEnd().split("\n").slice(-lines).join("\n");
      expect(tailOf(log, max)).toEqual({ text: tail, partial: tail !== log.trimEnd() });
      const head = log.trim().split("\n").slice(0, lines).join("\n");
      expect(headOf(log, max)).toEqual({ text: head, partial: head !== log.trim() });
    }),
  );
});

test("the end of a stream is kept however it is cut into chunks", async () => {
  await fc.assert(
    fc.property(fc.array(fc.uint8Array()), fc.integer({ min: 1, max: 40 }), (chunks, max) => {
      const tail = new TailBuffer(max);
      for (const chunk of chunks) tail.add(Buffer.from(chunk));
      const whole = Buffer.concat(chunks);
      expect(tail.read()).toEqual({ bytes: whole.subarray(-max), cut: whole.length > max });
    }),
  );
});

test("nvidia-smi's rows are found among any other lines", async () => {
  const gpu = fc.record({
    model: word,
    memory: fc.nat(99_999).map((size) => `${size} MiB`),
    driver: fc.constant("550.1"),
  });
  await fc.assert(
    fc.property(fc.array(gpu, { minLength: 1, maxLength: 20, size: "max" }), anyText, (gpus, noise) => {
      const rows = gpus.map(({ model, memory, driver }) => `${model}, ${memory}, ${driver}`);
      const log = ["| CUDA Version: 12.4 |", noise, ...rows].join("\n");
      expect(readGpuReport(log)).toEqual({ cuda: "12.4", gpus: gpus.slice(0, 16) });
    }),
  );
});

test("a number reads the same in any locale, and a kernel's name mangled or not", async () => {
  await fc.assert(
    fc.property(fc.nat(1e9), fc.constantFrom("en", "es", "ru", "de-CH"), (cents, locale) => {
      expect(decimal((cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 }))).toBe(cents / 100);
    }),
  );
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (names) => {
      const symbols = [
        `_ZN${names.map((name) => name.length + name).join("")}EPf`,
        `void ${names.join("::")}<int>(int)`,
      ];
      expect(symbols.map(functionName)).toEqual([names.join("::"), names.join("::")]);
    }),
  );
});

test("text reads the same however an editor saved it", async () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const utf8 = ["", "\ufeff"].map((mark) => (text) => Buffer.from(mark + text));
  await fc.assert(
    fc.property(
      textOf("a", "ñ", "한", "😀", "\n"),
      fc.constantFrom(...utf8, utf16, (text) => utf16(text).swap16()),
      fc.constantFrom("\n", "\r\n"),
      (text, save, ending) => {
        expect(decodeText(save(`#${text.replaceAll("\n", ending)}`))).toBe(`#${text}`);
      },
    ),
  );
});

test("a kubeconfig is known in any order and format, and a manifest is not taken for one", async () => {
  const sections = Object.entries({ kind: "Config", clusters: [], contexts: [], users: [{ user: { token: "t" } }] });
  const formats = fc.constantFrom(stringify, JSON.stringify, (value) => JSON.stringify(value, undefined, 4));
  await fc.assert(
    fc.property(fc.shuffledSubarray(sections, { minLength: 4 }), formats, word, (shuffled, format, name) => {
      expect(isKubeconfig(format(Object.fromEntries(shuffled)))).toBe(true);
      expect(isKubeconfig(format(object("ConfigMap", name, { data: { users: name } })))).toBe(false);
    }),
  );
});

test("any row is a wish or has problems, and any name gives a namespace", async () => {
  const fields = fc.constantFrom("name", "namespace", "channel", "role", "language", "gpus", "members");
  await fc.assert(
    fc.property(fc.dictionary(fields, fc.oneof(anyText, word, textOf(..."1<@>,E+ '".split("")))), (typed) => {
      const read = readGroupSpec(typed, DISCORD_NAMES).groupSpec;
      expect(groupSpec.parse(read)).toEqual(read);
      expect(namespaceFor(read.name)).toMatch(DNS_LABEL);
    }),
  );
});

test("a dump with any one value wrong is read or refused", async () => {
  const items = [node("gpu-1"), pod("a", { on: "gpu-1" }), job("b"), quota({ cpu: "1" })];
  await fc.assert(
    fc.property(spoiled({ kind: "List", items }), fc.constantFrom(JSON.stringify, stringify), (dump, format) => {
      const read = unlessApiError(() => readDump([{ name: "dump", text: format(dump) }]));
      expect(read?.snapshot.now).not.toBeNaN();
    }),
  );
});

test("the autoscaler's status gives its groups, or none", async () => {
  const status = { nodeGroups: [{ name: "gpu", health: { maxSize: 2 }, scaleUp: { status: "Backoff" } }] };
  const { name, namespace } = AUTOSCALER_STATUS;
  const groupsIn = (text) => nodeGroupsIn(cluster(object("ConfigMap", name, { namespace, data: { status: text } })));
  expect(groupsIn(stringify(status))).toEqual(status.nodeGroups);
  await fc.assert(
    fc.property(fc.oneof(spoiled(status).map(stringify), anyText), (text) => {
      for (const group of groupsIn(text)) expect(group).toMatchObject({ name: expect.any(String), health: {} });
    }),
  );
});

test("settings with any one value wrong are read or refused", async () => {
  const rules = { longestTime: "2h", mostGpus: 1, quietHours: "22:00-07:00", largestImage: "5GB" };
  const settings = {
    guild: "100000000000000001",
    timezone: "UTC",
    listen: "127.0.0.1:9000",
    prometheus: "http://127.0.0.1:9090",
    registries: ["localhost:5000"],
    presets: { mine: "a:1" },
    timing: { sweep: "5s" },
    groups: [{ name: "a", channel: "200000000000000001", kubeconfig: "a.yaml", features: ["dev"], rules }],
  };
  const file = join(scratchFolder(), "gpubot.yaml");
  const load = (text) => (writeFileSync(file, text), loadSettings(file));
  expect(load(stringify(settings)).groups).toHaveLength(1);
  await fc.assert(
    fc.property(fc.oneof(spoiled(settings).map(stringify), textOf(..."a: -\n[{&*!<,'".split(""))), (text) => {
      expect(unlessApiError(() => load(text))?.server ?? settings.guild).toMatch(/^\d+$/);
    }),
  );
});

test("a variable of any value is read, or refused without being repeated", async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const names = ["DISCORD_TOKEN", "DISCORD_API_URL", "REDIS_URL", "GPUBOT_LISTEN", "LOG_LEVEL"];
  const valid = ["a", `http://${LOOPBACK}`, `redis://${LOOPBACK}`, `${LOOPBACK}:1`, "info"];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...names),
      textOf("redis:", "http:", "/", "@", "[", ":", "%", " ", "1"),
      async (name, start) => {
        for (const [index, other] of names.entries())
          vi.stubEnv(other, other === name ? `${start}hunter2` : valid[index]);
        const failure = await Promise.resolve()
          .then(loadEnvironment)
          .then(
            () => new UserError(),
            (error) => error,
          );
        expect([failure instanceof UserError, failure.message.includes("hunter2")]).toEqual([true, false]);
      },
    ),
  );
});

test("LOG_LEVEL may be in capitals, as other programs have it", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("LOG_LEVEL", "DEBUG");
  expect(loadEnvironment().LOG_LEVEL).toBe("debug");
});

test("a backup that is cut short anywhere writes nothing", async () => {
  const entries = ["a", "b"].map((name) => ({ key: key(name), type: "string", value: [name] }));
  const whole = [{ gpubot: "backup", format: FORMAT }, ...entries, { keys: 2 }]
    .map((line) => JSON.stringify(line))
    .join("\n");
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), async (length) => {
      // With no store, any use of it would be another error.
      const restoring = restore(undefined, () => ReadableStream.from(whole.slice(0, length).split("\n")));
      await expect(restoring).rejects.toBeInstanceOf(UserError);
    }),
  );
});

test("whatever Prometheus answers, a utilisation is a number or unknown", async () => {
  const usual = { data: { result: [{ metric: { namespace: "ours", pod: "a" }, value: [1, "40"] }] } };
  const valued = (value) => ({ data: { result: [{ ...usual.data.result[0], value: [1, value] }] } });
  let answer;
  const url = await serve((_, response) => response.end(JSON.stringify(answer)));
  const busy = async (next) => {
    const metrics = new GpuMetrics();
    answer = next;
    await metrics.refresh(url, MINUTE);
    return metrics.of({ namespace: "ours", name: "a" })?.now;
  };
  expect(await busy(usual)).toBe(40);
  for (const value of ["NaN", "+Inf", "", null]) expect(await busy(valued(value)), String(value)).toBeUndefined();
  expect(await busy({ data: { result: [...valued("NaN").data.result, ...usual.data.result] } })).toBe(40);
  await fc.assert(
    fc.asyncProperty(spoiled(usual), async (odd) => Number.isFinite((await busy(odd)) ?? 0)),
    FEW,
  );
});

test("a registry's challenge is followed in any order, and only to a listed registry", async () => {
  let [challenge, strayed] = ["", 0];
  const unlisted = await serve((_, response) => response.end(String(++strayed)));
  const url = await serve((request, response) => {
    if (request.url.startsWith("/token")) response.end('{"token":"t"}');
    else if (request.headers.authorization === "Bearer t") response.end('{"layers":[{"size":3},{"size":4}]}');
    else response.writeHead(401, { "www-authenticate": challenge }).end();
  });
  const parameters = fc.shuffledSubarray(['realm="REALM/token"', 'service="a"', 'scope="b:pull,push"'], {
    minLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(
      parameters,
      fc.constantFrom(",", ", "),
      fc.constantFrom(url, unlisted),
      async (parts, comma, realm) => {
        challenge = `Bearer ${parts.join(comma).replace("REALM", realm)}`;
        expect(await imageBytes(`${new URL(url).host}/a`, [new URL(url)])).toBe(realm === url ? 7 : undefined);
      },
    ),
    FEW,
  );
  expect(strayed).toBe(0);
});
