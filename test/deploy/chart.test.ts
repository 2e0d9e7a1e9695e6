import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { get as getTls } from "node:https";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse, parseAllDocuments, stringify } from "yaml";
import { ROOT } from "#bin/launch.js";
import { freePort, LOOPBACK, programPath } from "../../src/sandbox/net.ts";
import { until } from "../../src/system/time.ts";
import { gpubot, launch, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { expectToServe, outputOf, terminate, tool, untilUp } from "./tools.ts";

const CHART = join(ROOT, "deploy");
const GUILD = "100000000000000001";
const LEAST = { image: "gpubot:test", discord: { token: "token" }, settings: { guild: GUILD } };
const SLACK = { guild: null, slack: { team: "T0123ABCD" } };
const API = {
  listen: "0.0.0.0:8443",
  url: "https://gpu.lab.example",
  tls: { cert: "tls/tls.crt", key: "tls/tls.key" },
};
const PROXY = [{ namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": "ingress" } } }];
const exposed = (settings, api) => ({ settings: { api: { ...API, ...settings } }, api: { tlsSecret: "mine", ...api } });

function fileOf(content) {
  const file = join(scratchFolder(), "file.yaml");
  writeFileSync(file, typeof content === "string" ? content : stringify(content, { version: "1.1" }));
  return file;
}

const objectsIn = (text) => parseAllDocuments(text).flatMap((document) => document.toJS() ?? []);
const template = (values, ...args) =>
  tool("helm", ["template", "gpubot", CHART, "-n", "gpubot", "-f", fileOf(LEAST), "-f", fileOf(values), ...args]);
const render = async (...args) => objectsIn(await outputOf(template(...args)));
const named = (objects, kind, name) => objects.find((object) => object.kind === kind && object.metadata.name === name);

test("it passes helm lint", async () => {
  expect(await outputOf(tool("helm", ["lint", "--strict", CHART, "-f", fileOf(LEAST)]))).toContain("0 chart(s) failed");
});

test.each([
  { values: { image: "" }, says: "image is required" },
  { values: { discord: { token: "" } }, says: "set one of discord.existingSecret" },
  { values: { discord: { existingSecret: "mine" } }, says: "set one of discord.existingSecret" },
  { values: { settings: { slack: SLACK.slack } }, says: "set one of settings.guild" },
  { values: { settings: SLACK, slack: { botToken: "xoxb-1" } }, says: "both slack.botToken and slack.appToken" },
  { values: { settings: null }, says: "settings is required" },
  { values: { settings: "gpubot.yaml" }, says: "--set-file" },
  { values: `settings: { guild: ${GUILD} }`, says: "settings.guild is an id without quotes" },
  { values: `settings: { groups: [{ name: a, role: ${GUILD} }] }`, says: "settings.groups[0].role is an id without" },
  { values: "settings: { groups: [{ name: 007 }] }", says: "put its name and namespace in quotes" },
  { values: { settings: { groups: [{ name: "a", kubeconfig: "a.yaml" }] } }, says: "kubeconfigSecret" },
  { values: { valkey: { url: "redis://valkey", existingSecret: "mine" } }, says: "only one of valkey.url" },
  { values: { api: { ingress: { enabled: true } } }, says: "to expose the API, the settings need" },
  { values: { settings: { api: 8443 } }, says: "settings.api needs listen and url" },
  { values: exposed({ listen: 8443 }), says: "listen: 0.0.0.0:8443" },
  { values: exposed({ listen: "0.0.0.0:9090" }), says: "probes and metrics have port 9090" },
  { values: exposed({}, { tlsSecret: "" }), says: "api.tlsSecret is required" },
  { values: exposed({ tls: { cert: "a.pem", key: "a.key" } }), says: "has to name the files of api.tlsSecret" },
  { values: exposed({ tls: undefined }, { allowFrom: PROXY }), says: "in clear" },
  { values: exposed({ tls: "none" }), says: "in clear" },
  { values: exposed({ tls: "none" }, { allowFrom: PROXY, service: { type: "NodePort" } }), says: "in clear" },
  { values: exposed({ url: "https://192.0.2.10" }, { ingress: { enabled: true } }), says: "a host name and no path" },
  { values: exposed({ url: `${API.url}/gpu` }, { ingress: { enabled: true } }), says: "a host name and no path" },
  { values: { workers: 0 }, says: "workers" },
  { values: { wrokers: 2 }, says: "wrokers" },
])("it refuses $values", async ({ values, says }) => {
  expect(await template(values)).toMatchObject({ code: 1, stderr: expect.stringContaining(says) });
});

test("ids keep their digits, quoted in values or bare in a whole file", async () => {
  const example = join(CHART, "gpubot.example.yaml");
  const settingsOf = (objects) => named(objects, "ConfigMap", "gpubot-settings").data["gpubot.yaml"];
  expect(parse(settingsOf(await render({})))).toEqual({ guild: GUILD });
  const whole = await render({ settings: null }, "--set-file", `settings=${example}`);
  expect(settingsOf(whole)).toBe(readFileSync(example, "utf8"));
});

test("with existing Secrets and an existing account, it makes only the bot", async () => {
  const objects = await render({
    discord: { token: "", existingSecret: "discord" },
    valkey: { existingSecret: "store" },
    kubeconfigSecret: "groups",
    rbac: { create: false, existingAccount: "mine" },
  });
  expect(objects.map(({ kind }) => kind)).toEqual(["ConfigMap", "Deployment", "Deployment"]);
  const { serviceAccountName, containers, volumes } = objects[1].spec.template.spec;
  expect(serviceAccountName).toBe("mine");
  expect(containers[0].env.flatMap(({ valueFrom }) => valueFrom?.secretKeyRef.name ?? [])).toEqual([
    "discord",
    "discord",
    "store",
  ]);
  expect(volumes[0].projected.sources).toContainEqual({ secret: { name: "groups" } });
});

test.each([
  { slack: { botToken: "xoxb-1", appToken: "xapp-1" }, secret: "gpubot-token" },
  { slack: { existingSecret: "mine" }, secret: "mine" },
])("on Slack, the tokens come from $secret, and only the gateway gets the app's", async ({ slack, secret }) => {
  const objects = await render({ settings: stringify({ slack: SLACK.slack }), slack });
  const tokensOf = (role) =>
    named(objects, "Deployment", `gpubot-${role}`)
      .spec.template.spec.containers[0].env.filter(({ name }) => name.endsWith("_TOKEN"))
      .map(({ valueFrom }) => valueFrom.secretKeyRef);
  const [app, bot] = ["SLACK_APP_TOKEN", "SLACK_BOT_TOKEN"].map((key) => ({ name: secret, key }));
  expect([tokensOf("gateway"), tokensOf("worker")]).toEqual([[app, bot], [bot]]);
  expect(named(objects, "Secret", "gpubot-token")?.data).toEqual(
    slack.botToken && { SLACK_BOT_TOKEN: btoa("xoxb-1"), SLACK_APP_TOKEN: btoa("xapp-1") },
  );
});

test("an outside Valkey's URL goes into a Secret", async () => {
  const url = "rediss://:secret@valkey.invalid:6380";
  const objects = await render({ valkey: { url } });
  expect(objects.map(({ kind }) => kind)).not.toContain("StatefulSet");
  expect(atob(named(objects, "Secret", "gpubot-valkey").data.REDIS_URL)).toBe(url);
});

test.each([undefined, { listen: 8443, url: API.url }])("nothing exposes the API when it is %j", async (api) => {
  expect(JSON.stringify(await render({ settings: { api } }))).not.toMatch(/gpubot-api|"name":"api"|tls\.key/);
});

test("only the gateway gets the API's port and key, and the Ingress speaks TLS on both sides", async () => {
  const annotations = { "nginx.ingress.kubernetes.io/proxy-read-timeout": "600" };
  const { settings, api } = exposed({}, { ingress: { enabled: true, annotations } });
  const objects = await render({ api, settings: stringify({ guild: GUILD, ...settings }) });
  const { metadata, spec } = named(objects, "Deployment", "gpubot-gateway").spec.template;
  expect(spec.containers[0].ports).toContainEqual({ name: "api", containerPort: 8443 });
  expect(JSON.stringify(named(objects, "Deployment", "gpubot-worker"))).not.toMatch(/"name":"api"|mine/);
  expect(named(objects, "Service", "gpubot-api").spec).toMatchObject({
    type: "ClusterIP",
    selector: metadata.labels,
    ports: [{ name: "https", port: 443, targetPort: "api" }],
  });
  const ingress = named(objects, "Ingress", "gpubot-api");
  expect(ingress.spec.tls).toEqual([{ hosts: ["gpu.lab.example"], secretName: "mine" }]);
  expect(ingress.metadata.annotations).toMatchObject({
    "nginx.ingress.kubernetes.io/backend-protocol": "HTTPS",
    "nginx.ingress.kubernetes.io/proxy-body-size": "0",
    ...annotations,
  });
});

test("without TLS of its own, only the proxy may reach the API, and metrics stay open", async () => {
  const objects = await render(exposed({ tls: "none" }, { allowFrom: PROXY, ingress: { enabled: true } }));
  expect(named(objects, "NetworkPolicy", "gpubot-api").spec.ingress).toEqual([
    { from: PROXY, ports: [{ port: "api" }] },
    { ports: [{ port: "http" }] },
  ]);
  expect(named(objects, "Service", "gpubot-api").spec.ports).toMatchObject([{ name: "http", port: 80 }]);
  expect(JSON.stringify(named(objects, "Deployment", "gpubot-gateway"))).not.toContain("mine");
});

const group = (name, index, more) => ({ name, channel: `20000000000000000${index}`, ...more });

test.each([
  { what: "no group", settings: {} },
  { what: "the doctor", settings: {}, rbac: { doctor: true, policy: false }, flags: ["--doctor", "--no-policy"] },
  { what: "features and setup with no group", settings: { features: ["dev", "apply"], setup: {} } },
  { what: "plain groups", settings: { groups: [group("a", 1), group("B b", 2, { namespace: "b" })] } },
  { what: "one group's feature", settings: { groups: [group("a", 1), group("b", 2, { features: ["Exec"] })] } },
  {
    what: "volumes",
    settings: {
      storage: { size: "1Gi" },
      groups: [group("a", 1), group("b", 2, { storage: "none" }), group("c", 3, { storage: { claim: "lab" } })],
    },
  },
  { what: "one group's volume", settings: { groups: [group("a", 1), group("b", 2, { storage: "1Gi" })] } },
  {
    what: "replaced features, a namespace of another name and a kubeconfig",
    settings: {
      features: ["dev"],
      groups: [
        group("a", 1),
        group("b", 2, { features: [] }),
        group("c", 3, { features: ["apply"], namespace: "sea" }),
        group("d", 4, { kubeconfig: "d.yaml" }),
      ],
    },
  },
])("it grants what gpubot rbac does, for $what", async ({ settings, rbac, flags = [] }) => {
  const rights = (objects) =>
    Object.fromEntries(
      objects
        .filter(({ kind }) => /Role|Admission|ServiceAccount/.test(kind))
        .map((object) => [[object.kind, object.metadata.namespace, object.metadata.name].join("/"), object]),
    );
  const [printed, rendered] = await Promise.all([
    outputOf(gpubot(["rbac", "--config", fileOf({ guild: GUILD, ...settings }), ...flags])),
    render({ settings, rbac, kubeconfigSecret: "groups" }),
  ]);
  expect(rights(rendered)).toEqual(rights(objectsIn(printed)));
});

describe("on a control plane", () => {
  const HOME = "course-bot";
  const course = useCourse({ bot: false });
  const asAdmin = (name, ...args) =>
    outputOf(tool(name, [...args, "-n", HOME], { env: { KUBECONFIG: course.plane.adminKubeconfig } }));
  const get = async (...args) => JSON.parse(await asAdmin("kubectl", "get", ...args, "-o", "json"));
  const secret = async (name) =>
    Object.fromEntries(Object.entries((await get("secret", name)).data).map(([key, value]) => [key, atob(value)]));

  function deploy(more = {}) {
    const { DISCORD_TOKEN, DISCORD_API_URL } = course.box.environment;
    const settings = { ...parse(readFileSync(course.box.settingsFile, "utf8")), api: API, ...more };
    const api = { tlsSecret: "mine", ingress: { enabled: true }, allowFrom: PROXY };
    const values = { ...LEAST, settings, api, discord: { token: DISCORD_TOKEN }, env: { DISCORD_API_URL }, workers: 2 };
    return asAdmin("helm", "upgrade", "--install", "gpubot", CHART, "-f", fileOf(values), "--set", "rbac.doctor=true");
  }

  /** Does a kubelet's part for a pod's container, with a folder for its file system. */
  async function prepare(component, apiAddress) {
    const { spec } = (await get("pods", "-l", `app.kubernetes.io/component=${component}`)).items[0];
    const [container] = spec.containers;
    const root = scratchFolder();
    for (const { name, mountPath } of container.volumeMounts) {
      const volume = spec.volumes.find((candidate) => candidate.name === name);
      const map = volume.projected?.sources[0].configMap;
      const files = map
        ? (await get("configmap", map.name)).data
        : volume.secret && (await secret(volume.secret.secretName));
      const { name: from, items = [] } = volume.projected?.sources[1]?.secret ?? {};
      for (const { key, path } of items) files[path] = (await secret(from))[key];
      mkdirSync(join(root, mountPath), { recursive: true });
      for (const [file, text] of Object.entries(files ?? {})) {
        mkdirSync(dirname(join(root, mountPath, file)), { recursive: true });
        writeFileSync(join(root, mountPath, file), text.replace(API.listen, apiAddress));
      }
    }
    const env = {};
    for (const { name, value, valueFrom } of container.env)
      env[name] = value ?? (await secret(valueFrom.secretKeyRef.name))[valueFrom.secretKeyRef.key];
    const words = [...(container.command ?? []), ...container.args];
    return { ...container, spec, env, words: words.map((word) => (word.startsWith("/") ? join(root, word) : word)) };
  }

  test("it installs in a namespace of any name, and Pod Security restricted admits its pods", async () => {
    // The sandbox's own account goes, so that whatever the bot may do comes from the chart.
    const kinds =
      "clusterroles,clusterrolebindings,rolebindings,validatingadmissionpolicies,validatingadmissionpolicybindings";
    const seeded = (await get(kinds, "-A")).items.filter(({ metadata }) => metadata.name.startsWith("gpubot"));
    const env = { KUBECONFIG: course.plane.adminKubeconfig };
    await outputOf(
      tool("kubectl", ["delete", "-f", fileOf({ apiVersion: "v1", kind: "List", items: seeded })], { env }),
    );
    const labels = { "pod-security.kubernetes.io/enforce": "restricted" };
    await course.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: HOME, labels } });
    const { cert, key } = course.plane.tls;
    await asAdmin("kubectl", "create", "secret", "tls", "mine", "--cert", cert, "--key", key);

    expect(await deploy()).toMatch(/WARNING: inside the cluster[^]*heartbeat[^]*gpu login https:\/\/gpu.lab.example/);
    await until("four pods", async () => (await course.list("Pod", HOME)).length === 4);
    const pods = await course.list("Pod", HOME);
    const components = pods.map(({ metadata }) => metadata.labels["app.kubernetes.io/component"]);
    expect(components).toEqual(["gateway", "valkey", "worker", "worker"]);
    expect((await get("deployment", "gpubot-gateway")).spec.strategy).toEqual({ type: "Recreate" });
    expect(await asAdmin("helm", "get", "manifest", "gpubot")).not.toMatch(
      /namespace: "?gpubot|serviceaccount:gpubot:/,
    );
  });

  test("the pods' own arguments, files, variables and account serve a run", async () => {
    const port = String(await freePort());
    const store = await prepare("valkey");
    const valkey = launch(programPath("valkey"), [...store.words.slice(1), "--bind", LOOPBACK, "--port", port]);
    const [cli, ...ping] = store.readinessProbe.exec.command;
    const probe = async (env) =>
      (await launch(join(dirname(programPath("valkey")), cli), ["-p", port, ...ping], { env }).ended).code;
    await untilUp(valkey, async () => (await probe(store.env)) === 0);
    expect(await probe({})).toBe(1);

    const bots = [];
    const apiAddress = `${LOOPBACK}:${await freePort()}`;
    for (const role of ["gateway", "worker"]) {
      const { words, env, spec, readinessProbe, livenessProbe, ports } = await prepare(role, apiAddress);
      expect(env.GPUBOT_LISTEN).toBe(`0.0.0.0:${ports[0].containerPort}`);
      const address = `${LOOPBACK}:${await freePort()}`;
      const bot = launch(process.execPath, [join(ROOT, "bin", "gpubot.js"), ...words], {
        env: {
          ...env,
          GPUBOT_LISTEN: address,
          REDIS_URL: env.REDIS_URL.replace("@gpubot-valkey:6379", `@${LOOPBACK}:${port}`),
          KUBECONFIG: await course.plane.kubeconfigFor(HOME, spec.serviceAccountName),
        },
      });
      for (const { httpGet } of [livenessProbe, readinessProbe])
        await untilUp(bot, async () => (await fetch(`http://${address}${httpGet.path}`)).ok);
      bots.push(bot);
    }
    await expectToServe(course);
    const ca = readFileSync(course.plane.tls.cert);
    const [answer] = await once(getTls(`https://${apiAddress}/v1/openapi.json`, { ca }), "response");
    expect(answer.resume().statusCode).toBe(200);
    await terminate(...bots);
  });

  test("the admission policy knows the account in that namespace", async () => {
    const env = { KUBECONFIG: await course.plane.kubeconfigFor(HOME, "gpubot") };
    const spec = { hostNetwork: true, restartPolicy: "Never", containers: [{ name: "main", image: "none" }] };
    const job = { apiVersion: "batch/v1", kind: "Job", metadata: { name: "host" }, spec: { template: { spec } } };
    const { stderr } = await tool("kubectl", ["create", "-n", "group-a", "-f", fileOf(job)], { env });
    expect(stderr).toContain("gpubot may not use the node's namespaces");
  });

  test("an upgrade keeps Valkey's password, and restarts the bot only if the settings changed", async () => {
    const generations = async () =>
      (await get("deployments,statefulsets")).items.map(({ metadata }) => metadata.generation);
    const before = await secret("gpubot-valkey");
    await deploy();
    expect(await generations()).toEqual([1, 1, 1]);
    expect(await deploy({ heartbeat: "http://127.0.0.1/beat" })).not.toContain("WARNING");
    expect(await generations()).toEqual([2, 2, 1]);
    expect(await secret("gpubot-valkey")).toEqual(before);
  });

  test("uninstalling takes the rights away and leaves the data", async () => {
    await asAdmin("helm", "uninstall", "gpubot");
    expect(await asAdmin("kubectl", "get", "clusterroles,rolebindings", "-A", "-o", "name")).not.toContain("gpubot");
    expect(await asAdmin("kubectl", "get", "pvc", "-o", "name")).toContain("data-gpubot-valkey-0");
  });
});
