import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "#bin/launch.js";
import { loadSettings } from "../../src/config/settings.ts";
import { checkAccount } from "../../src/kubernetes/check.ts";
import { Credentials } from "../../src/kubernetes/credentials.ts";
import { programPath } from "../../src/sandbox/net.ts";
import { words } from "../support/builders.ts";
import { launch, scratchFolder } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";

const course = useCourse({ bot: false, groups: [{ name: "group-a" }] });
const { box } = course;
const PATIENCE = { timeout: 30_000 };

function asAdmin(line, cwd) {
  const PATH = `${dirname(programPath("kubectl"))}:${process.env.PATH}`;
  return launch("sh", ["-ec", line], { cwd, env: { PATH, ROOT, KUBECONFIG: course.plane.adminKubeconfig } }).ended;
}

async function makeKubeconfig(address = "") {
  const folder = scratchFolder();
  const ended = await asAdmin(`umask 022; sh "$ROOT/deploy/make-kubeconfig.sh" ${address} > gpubot.kubeconfig`, folder);
  return { ...ended, file: join(folder, "gpubot.kubeconfig") };
}

async function checked(file) {
  const results = await checkAccount(Credentials.fromFile(file), loadSettings(box.settingsFile).groups);
  return results.map(({ verdict, text }) => `${verdict}: ${words(text)}`).join("\n");
}

test("the script's kubeconfig is private", async () => {
  expect(statSync((await makeKubeconfig()).file).mode & 0o777).toBe(0o600);
});

test("its token has no expiry for a provider to shorten, and lasts until its Secret is deleted", async () => {
  const { file } = await makeKubeconfig();
  expect(Credentials.fromFile(file).expiresAt).toBeUndefined();
  expect(await checked(file)).not.toMatch(/^(warning|failure)/m);
  await asAdmin("kubectl delete secret gpubot-token -n gpubot");
  expect(await checked((await makeKubeconfig()).file)).not.toMatch(/^(warning|failure)/m);
  await expect.poll(() => checked(file), PATIENCE).toMatch(/refuses the credentials/);
});

test("the script warns of a loopback address, and takes another that the certificate does not name", async () => {
  expect((await makeKubeconfig()).stderr).toMatch(/only on this machine[^]*make-kubeconfig.sh https:/);
  const { port } = new URL(Credentials.fromFile(course.plane.adminKubeconfig).server);
  const forwarder = createServer((socket) => pipeline(socket, connect(port, "127.0.0.1"), socket, () => {}));
  await once(forwarder.listen(0, "127.0.0.2"), "listening");
  onTestFinished(() => void forwarder.close());
  const address = `https://127.0.0.2:${forwarder.address().port}`;
  const { file } = await makeKubeconfig(address);
  expect(await checked(file)).toContain(`ok: The cluster at ${address} answers`);
  expect(await asAdmin(`kubectl get nodes --kubeconfig ${file}`)).toMatchObject({ code: 0 });
  const refused = await makeKubeconfig("http://127.0.0.1:1");
  expect([refused.code, readFileSync(refused.file, "utf8")]).toEqual([1, ""]);
});

test("check shows when a token expires, and warns of one that soon does", async () => {
  expect(await checked(box.environment.KUBECONFIG)).toMatch(/^ok: .* expire: .*\d{4}/m);
  const file = join(scratchFolder(), "short.kubeconfig");
  await asAdmin(`cp ${box.environment.KUBECONFIG} ${file}
    token=$(kubectl create token gpubot -n gpubot --duration 24h)
    kubectl config set-credentials gpubot-gpubot --token "$token" --kubeconfig ${file}`);
  expect(await checked(file)).toMatch(/^warning: .* expire soon: .*make-kubeconfig.sh/m);
});

test("check names the rights to exec and to patch pods where the role lacks them, and its fix works", async () => {
  const path = "/apis/rbac.authorization.k8s.io/v1/clusterroles/gpubot-run";
  const rules = JSON.parse(await course.plane.admin.text(path)).rules.filter(
    ({ resources: [resource], verbs }) => resource !== "pods/exec" && !(resource === "pods" && verbs.includes("patch")),
  );
  await course.plane.admin.text(path, { method: "PATCH", body: { rules } });
  const report = () => checked(box.environment.KUBECONFIG);
  await expect
    .poll(report, PATIENCE)
    .toMatch(/group-a: .*get pods\/exec, create pods\/exec and patch pods.*gpubot rbac \| kubectl apply -f -/);
  await asAdmin(`'${process.execPath}' "$ROOT/bin/gpubot.js" rbac | kubectl apply -f -`, box.folder);
  await expect.poll(report, PATIENCE).not.toMatch(/^(warning|failure)/m);
});
