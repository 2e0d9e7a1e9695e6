import { afterEach, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { container, job } from "../support/builders.ts";
import { gpubot } from "../support/cli.ts";
import { useCourse } from "../support/course.ts";
import { everythingShown, placesWith, removeSecret, saveSecret, secretOf } from "../support/secrets.ts";

const course = useCourse({ settings: { features: ["apply"] } });
const { ask, card, press, run, text } = course;
const applied = async (data) => {
  const preview = await course.a.command("apply", { file: { name: "job.yaml", data: Buffer.from(data) } });
  expect(text(preview)).toContain("joins the line");
  return /run-\w+/.exec(text(await press(course.a, preview, "Apply")))[0];
};
afterEach(course.reset);

async function restartWith(environment) {
  await course.bots.at(-1).kill();
  await course.startBot("all", environment);
}

test("a later attempt gets the current values and masks the old, and each Secret goes with its Job", async () => {
  await saveSecret(course, course.a, "ONE", "old-value-3Fk8");
  const id = await run(course.a);
  await card(id, /Running/);
  await saveSecret(course, course.a, "ONE", "new-value-7Rd1");
  await saveSecret(course, course.a, "TWO", "line one of it\r\nline two of it");
  const [{ metadata }] = await course.podsOf(id);
  await course.plane.admin.text(`/api/v1/namespaces/group-a/pods/${metadata.name}/eviction`, {
    method: "POST",
    body: { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: metadata.name } },
  });
  const values = { ONE: "new-value-7Rd1", TWO: "line one of it\nline two of it" };
  await expect.poll(() => secretOf(course, `${id}-2`), { timeout: 60_000 }).toMatchObject(values);
  await expect.poll(() => secretOf(course, id).catch(({ status }) => status), { timeout: 30_000 }).toBe(404);
  await expect.poll(() => course.kubelet.find(`${id}-2`), { timeout: 30_000 }).toBeDefined();
  course.kubelet.find(`${id}-2`).print("was old-value-3Fk8, is new-value-7Rd1\n");
  await card(id, /was \[hidden], is \[hidden]/);
  await removeSecret(course, course.a, "TWO");
});

test("an applied Job gets its asker's secrets, and Job as YAML has none and applies", async () => {
  const containers = [container({ image: "sandbox/hello:1" })];
  const own = await applied(stringify(job("own", { namespace: "group-a", containers })));
  await card(own, /Finished/);
  expect(await secretOf(course, own)).toMatchObject({ ONE: "new-value-7Rd1" });

  const id = await run(course.a, { image: "sandbox/hello:1" });
  const { files } = await press(course.a, await card(id, /Finished/), "Job as YAML");
  const yaml = String(Buffer.from(files[0].data));
  expect(yaml).not.toMatch(/[Ss]ecret|ONE/);
  await card(await applied(yaml), /Finished/);
});

test("an account without the new right still serves those who have no secrets, and tells the others why", async () => {
  const path = "/apis/rbac.authorization.k8s.io/v1/clusterroles/gpubot-run";
  const { rules } = JSON.parse(await course.plane.admin.text(path));
  const grant = (some) => course.plane.admin.text(path, { method: "PATCH", body: { rules: some } });
  onTestFinished(() => grant(rules));
  await grant(rules.filter(({ resources }) => !resources.includes("secrets")));
  await card(await run(course.b, { image: "sandbox/hello:1" }), /Finished/);
  const id = await run(course.a);
  await card(id, /Failed to start[^]*may not create a Secret/);
  await course.why(course.a, id, /Staff: Run gpubot rbac/);
  const { stdout } = await gpubot(["check", "--config", course.box.settingsFile], { env: course.box.environment });
  expect(stdout).toMatch(/for .?\/gpu secret.?, the account lacks .?create secrets/);
});

test("a refusal that quotes the Secret is masked", async () => {
  const [apiVersion, metadata] = ["admissionregistration.k8s.io/v1", { name: "echo" }];
  const at = (plural) => `/apis/${apiVersion}/${plural}`;
  const post = (plural, spec) => course.plane.admin.text(at(plural), { method: "POST", body: { metadata, spec } });
  const rule = { apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["secrets"] };
  await post("validatingadmissionpolicies", {
    matchConstraints: { resourceRules: [rule] },
    validations: [{ expression: "false", messageExpression: "'it holds ' + string(object.data.ONE)" }],
  });
  await post("validatingadmissionpolicybindings", { policyName: "echo", validationActions: ["Deny"] });
  const body = { metadata: { name: "probe" }, stringData: { ONE: "probe" } };
  const probe = () =>
    course.plane.admin.text("/api/v1/namespaces/default/secrets", { method: "POST", body, query: { dryRun: "All" } });
  await expect.poll(() => probe().catch(({ message }) => message), { timeout: 20_000 }).toContain("it holds");

  await course.why(course.a, await run(course.a), /it holds \[hidden]/);
  expect(placesWith(await everythingShown(course), "new-value-7Rd1", btoa("new-value-7Rd1"))).toEqual([]);
  await course.plane.admin.text(`${at("validatingadmissionpolicybindings")}/echo`, { method: "DELETE" });
  await expect.poll(probe, { timeout: 20_000 }).toContain("probe");
});

test("a key that is set later takes the secrets over; without it they are refused, and their logs withheld", async () => {
  const id = await run(course.a);
  await card(id, /Running/);
  const waiting = await run(course.a, { gpus: 2 });
  const fix = (await card(waiting, /Waiting[^]*Why/)).components
    .flatMap((row) => row.components)
    .find((one) => one.custom_id.includes("fix"));
  const encrypted = async () => /secrets:of:.*/.exec((await everythingShown(course)).backup)[0];
  const before = await encrypted();
  await restartWith({ GPUBOT_SECRET_KEY: "k".repeat(32) });
  await expect.poll(encrypted, { timeout: 30_000 }).not.toBe(before);
  course.kubelet.find(id).print("with the key new-value-7Rd1\n");
  await card(id, /with the key \[hidden]/);

  await restartWith({});
  course.kubelet.find(id).print("without the key new-value-7Rd1\n");
  await card(id, /can no longer decrypt/);
  expect(await ask(course.a, "logs", { run: id })).toContain("can no longer decrypt");
  expect(await ask(course.a, "secret")).toMatch(/ONE · ⚠️ cannot be decrypted[^]*add again or remove ONE/);
  expect(await ask(course.a, "run", { image: "sandbox/hello:1" })).toMatch(/cannot decrypt[^]*Nothing was queued/);
  await course.a.click(course.cards(waiting)[0], fix.custom_id);
  await card(waiting, /cannot be decrypted[^]*add again or remove ONE/);
  expect(placesWith(await everythingShown(course), "new-value-7Rd1")).toEqual([]);

  await saveSecret(course, course.a, "ONE", "mended-value-5Ws6");
  await card(await run(course.a, { image: "sandbox/hello:1" }), /Finished[^]*Hello/);
});
