import { describe, expect, test } from "vitest";
import { IncidentTracker } from "../../src/incidents/tracker.ts";
import { ALL_KINDS } from "../../src/snapshot/objects/kinds.ts";
import { Snapshot } from "../../src/snapshot/snapshot.ts";
import { incidentCard, recoveryCard } from "../../src/views/incident.ts";
import { terminalCard } from "../../src/views/terminal.ts";
import { cluster, event, group, job, minutesAgo, node, NOW, object, pod } from "../support/builders.ts";
import { condition, lease, nodeClaim, nodePool, taint, waiting } from "../support/situations.ts";

const PATIENCE = { outageAfter: 10_000, faultAfter: 30_000, recoveryAfter: 25_000, sharedNamespace: "shared" };
const GROUPS = ["ours", "theirs"].map((name) => group({ name, namespace: name }));

/**
 * Plays a script in which each letter is five seconds of one of `states`, and `!` restarts the bot. At `|` another
 * process takes over, or hands back. A state is the cluster's objects, or `{ objects, probe, scene }`. Returns the
 * incidents, each with the second at which it opened.
 */
function play(script, states) {
  const incidents = new Map();
  let [tracker, standby] = [new IncidentTracker(PATIENCE), new IncidentTracker(PATIENCE)];
  let [now, since, previous] = [NOW, NOW, undefined];
  for (const letter of script) {
    if (letter === "!" || letter === "|") {
      [tracker, standby] = letter === "|" ? [standby, tracker] : [new IncidentTracker(PATIENCE), standby];
      continue;
    }
    const state = typeof states[letter] === "function" ? states[letter](now) : states[letter];
    const { objects = [], probe, observation } = Array.isArray(state) ? { objects: state } : state;
    if (probe?.state !== previous) [since, previous] = [now, probe?.state];
    const loaded = cluster(objects.flat());
    const snapshot = new Snapshot(Object.fromEntries(ALL_KINDS.map((kind) => [kind, loaded.of(kind)])), {
      now,
      link: "current",
    });
    const tenants = GROUPS.map((one) => ({ group: one, pods: snapshot.of("Pod").in(one.namespace) }));
    const probes = [{ groups: ["ours"], state: "up", detail: "", since, checkedAt: now, ...probe }];
    for (const changed of tracker.observe([...incidents.values()], {
      server: "s",
      now,
      tenants,
      probes,
      snapshot: probe?.state ? undefined : snapshot,
      ...observation,
    }))
      incidents.set(changed.id, { opened: (now - NOW) / 1000, ...incidents.get(changed.id), ...changed });
    now += 5000;
  }
  return [...incidents.values()];
}

const told = (script, states) =>
  play(script, states).map(({ kind, opened, endedAt, audience }) =>
    [`${kind} at ${opened}`, endedAt ? "ended" : "open", ...Object.keys(audience)].join(", "),
  );

const times = (count, letter) => letter.repeat(count);
const down = (name, more) => node(name, { status: { conditions: [condition("Ready", "Unknown")] }, ...more });
const young = (made) => ({ ...made, metadata: { ...made.metadata, creationTimestamp: minutesAgo(1) } });
const both = [node("gpu-1"), node("gpu-2")];
const oneDown = [down("gpu-1"), node("gpu-2")];
const renewed = (name, namespace, at, leaseDurationSeconds) => ({
  ...lease(name, namespace, 0),
  spec: { renewTime: new Date(at).toISOString(), leaseDurationSeconds },
});

describe("the API server", () => {
  const states = {
    ".": [],
    x: { probe: { state: "unreachable" } },
    u: { probe: { state: "unauthorized" } },
    p: { probe: { state: "no-credentials" } },
  };
  test.each([
    ["short gaps do not add up", ".xx.xx.xx......", []],
    ["a lasting one is told to all", ".xxx", ["api at 15, open, ours, theirs"]],
    ["flapping is one incident", "xxx..xxxx....x......", ["api at 10, ended, ours, theirs"]],
    ["a later outage is another", "xxx......xxx", ["api at 10, ended, ours, theirs", "api at 55, open, ours, theirs"]],
    ["a failing login plugin is no outage", ".pppp", ["login at 10, open, ours"]],
    ["nor is it the end of one", `xxx${times(9, "p")}`, ["api at 10, open, ours, theirs", "login at 20, open, ours"]],
    ["a refused token concerns its own groups", ".uu", ["credentials at 10, open, ours"]],
    [
      "an outage does not pass for that token's recovery",
      `uu${times(9, "x")}`,
      ["credentials at 5, open, ours", "api at 20, open, ours, theirs"],
    ],
  ])("%s", (_, script, expected) => expect(told(script, states)).toEqual(expected));

  test("a token that is about to expire is for staff alone, until it is renewed", () => {
    const expiring = (days) => ({ probe: { expiresAt: NOW + days * 86_400_000 } });
    expect(told("aabbaaaaaa", { a: expiring(8), b: expiring(6) })).toEqual(["expiry at 10, ended"]);
  });
});

describe("nodes", () => {
  const leaving = { taints: [taint("karpenter.sh/disrupted")] };
  const states = {
    ".": both,
    x: oneDown,
    X: [down("gpu-1"), down("gpu-2")],
    c: [down("gpu-1", { spec: { unschedulable: true } }), node("gpu-2")],
    k: [down("gpu-1", leaving), node("gpu-2")],
    g: [node("gpu-2")],
    n: [...both, young(down("new"))],
    N: [...both, young(node("new"))],
    o: { probe: { state: "unreachable" } },
    m: { objects: oneDown, observation: { inMaintenance: true } },
    p: [
      node("gpu-1", { status: { conditions: [condition("Ready", "True"), condition("DiskPressure", "True")] } }),
      node("gpu-2"),
    ],
  };
  test.each([
    ["NotReady is told within ten seconds", ".xx", ["nodes at 10, open"]],
    ["a second node joins the first, and leaves no GPU", ".xxXX", ["nodes at 10, open, ours, theirs"]],
    [
      "one that fails long after is news",
      `${times(40, "x")}XX`,
      ["nodes at 5, open", "nodes at 205, open, ours, theirs"],
    ],
    ["flapping is one incident", "xx...xx....xx......", ["nodes at 5, ended"]],
    ["a drained node is none", ".cccc", []],
    ["nor one that an autoscaler removes", ".kkkkg", []],
    ["a failure stays one when its node is then marked", `xx${times(9, "k")}`, ["nodes at 5, open"]],
    ["a new node that is still starting is none", "nnnn", []],
    ["a new node that was ready is one", "Nnn", ["nodes at 10, open"]],
    [
      "an outage does not pass for its recovery",
      `xx${times(9, "o")}xx`,
      ["nodes at 5, open", "api at 20, open, ours, theirs"],
    ],
    ["what an outage leaves behind has time to settle", "oooxxxx......", ["api at 10, ended, ours, theirs"]],
    ["maintenance mutes it until its end", "mmmmx", ["nodes at 20, open"]],
    ["pressure is an incident of its own", "pp", ["pressure at 5, open"]],
  ])("%s", (_, script, expected) => expect(told(script, states)).toEqual(expected));

  test.each([
    ["a pod on it", pod("a", { on: "gpu-1" }), { ours: ["pod/a"] }],
    ["a pod elsewhere that could use it", pod("a", { on: "gpu-2" }), { ours: [] }],
    ["a waiting pod that could", pod("a"), { ours: [] }],
    ["a pod that selects another node", pod("a", { nodeSelector: { "kubernetes.io/hostname": "gpu-2" } }), {}],
    ["a finished pod", pod("a", { on: "gpu-1", status: { phase: "Succeeded" } }), {}],
  ])("whom it concerns, with %s", (_, made, audience) => {
    expect(play("xx", { x: [...oneDown, made] })[0].audience).toEqual(audience);
  });

  const marked = (type, message) => ({
    status: { conditions: [condition("Ready", "Unknown"), condition(type, "True", "", message)] },
  });
  const spot = { labels: { "cloud.google.com/gke-spot": "true" } };
  test.each([
    ["GKE's notice", { taints: [taint("cloud.google.com/impending-node-termination")] }, 0],
    ["a spot interruption on EKS", { taints: [taint("aws-node-termination-handler/spot-itn")] }, 0],
    ["a scale-in on EKS", { taints: [taint("aws-node-termination-handler/asg-lifecycle-termination")] }, 0],
    ["a mere hint on EKS", { taints: [taint("aws-node-termination-handler/rebalance-recommendation")] }, 1],
    ["a preemption on AKS", marked("PreemptionScheduled", "Preempt Started"), 0],
    ["a mere hint on AKS", marked("PreemptionScheduled", "SpotRebalanceRecommendation Advisory"), 1],
    ["the same as a scheduled event", marked("VMEventScheduled", "Preempt Scheduled: Mon, 02 Mar 2026"), 0],
    ["a mere pause on AKS", marked("VMEventScheduled", "Freeze Scheduled: Mon, 02 Mar 2026"), 1],
    ["no notice, as a spot node", spot, 0],
    ["no notice, as an on-demand node", { labels: { "karpenter.sh/capacity-type": "on-demand" } }, 1],
  ])("alerts about a node that goes with %s", (_, more, alerts) => {
    expect(play(".xxxx", { ".": both, x: [down("gpu-1", more), node("gpu-2")] })).toHaveLength(alerts);
  });

  test("a spot node that stays down is told after all, unless its machine is known to be off", () => {
    const off = { ...spot, taints: [taint("node.cloudprovider.kubernetes.io/shutdown")] };
    const stays = (more) => told(times(125, "x"), { x: [down("gpu-1", more), node("gpu-2")] });
    expect([stays(spot), stays(off)]).toEqual([["nodes at 600, open"], []]);
  });

  test("a plain node's death does not concern a GPU run", () => {
    expect(told("xx", { x: [...both, down("plain", { gpus: 0 }), pod("a", { on: "gpu-1" })] })).toEqual([
      "nodes at 5, open",
    ]);
  });
});

describe("Leases", () => {
  const states = {
    ".": (now) => [
      ...both,
      renewed("gpu-1", "kube-node-lease", now, 40),
      renewed("kube-scheduler", "kube-system", now, 15),
    ],
    w: (now) => [...both, renewed("gpu-1", "kube-node-lease", now - 600_000, 40)],
    x: [...both, renewed("gpu-1", "kube-node-lease", NOW, 40)],
    s: [...both, renewed("kube-scheduler", "kube-system", NOW, 15)],
    n: both,
  };
  test.each([
    ["a silent node is told before Kubernetes' fifty seconds", ".xxxxxxx", ["nodes at 30, open"]],
    ["a restart of the bot does not end that", `.xxxxxxx!${times(9, "x")}`, ["nodes at 30, open"]],
    ["a node whose clock is wrong is not silent", times(12, "w"), []],
    ["a scheduler's handover is none", ".sssss...", []],
    ["a silent scheduler concerns all", ".sssssss", ["control-plane at 35, open, ours, theirs"]],
    ["a Lease that never existed is no fault", times(12, "n"), []],
  ])("%s", (_, script, expected) => expect(told(script, states)).toEqual(expected));

  test("a silence that began while another process watched does not look mended to the first", () => {
    expect(play(`..|${times(9, "s")}|s`, states)).toMatchObject([{ faults: [{ state: "active" }] }]);
  });
});

describe("GPUs", () => {
  const offering = (gpus, more) => [node("gpu-1", { gpus, ...more }), node("gpu-2")];
  const plugin = (ago) =>
    pod("nvidia-device-plugin-x", {
      namespace: "kube-system",
      on: "gpu-1",
      gpus: 0,
      status: { startTime: minutesAgo(ago), containerStatuses: [waiting("CrashLoopBackOff")] },
    });
  const states = {
    4: offering(4),
    3: offering(3),
    0: offering(0),
    z: [node("gpu-1", { gpus: 0 }), node("gpu-2", { gpus: 0 })],
    m: offering(0, { resources: { "nvidia.com/mig-7g.80gb": "2" } }),
    r: [...offering(0), plugin(0)],
    f: [...offering(4), plugin(60), pod("a")],
    d: [down("gpu-1", { gpus: 0 }), node("gpu-2")],
  };
  test.each([
    ["a lost card, and its return", `4${times(7, "3")}444444`, ["gpus at 35, ended"]],
    ["a restart of the bot does not end that", `4${times(7, "3")}!${times(9, "3")}`, ["gpus at 35, open"]],
    ["a plugin's restart is none", "40000444", []],
    ["nor a new plugin's first minutes", `4${times(12, "r")}`, []],
    ["nor cutting the cards into slices", `400${times(12, "m")}`, []],
    ["failing software with every GPU on offer is for staff", times(7, "f"), ["gpus at 30, open"]],
    ["another node's passing restart does not make it everyone's", `4${times(7, "0")}zz00`, ["gpus at 35, open"]],
    ["a dead node hides its GPUs", `4${times(12, "d")}`, ["nodes at 10, open"]],
  ])("%s", (_, script, expected) => expect(told(script, states)).toEqual(expected));
});

describe("services, webhooks and autoscalers", () => {
  const slice = (namespace, name, ready) =>
    object("EndpointSlice", name, {
      apiVersion: "discovery.k8s.io/v1",
      namespace,
      metadata: { labels: { "kubernetes.io/service-name": name } },
      endpoints: [{ conditions: { ready }, nodeName: "gpu-1" }],
    });
  const guarding = (apiGroup, resource) => ({
    rules: [{ operations: ["CREATE"], apiGroups: [apiGroup], resources: [resource] }],
  });
  const hook = (more) =>
    object("MutatingWebhookConfiguration", "w", {
      apiVersion: "admissionregistration.k8s.io/v1",
      webhooks: [{ name: "w.example.com", ...guarding("", "pods"), ...more }],
    });
  const refusal = [job("a"), event("Job/a", "FailedCreate", 'failed calling webhook "w.example.com": timeout')];
  const served = { clientConfig: { service: { namespace: "policy", name: "w" } } };
  const pool = nodePool("cards", ["g5.xlarge"]);

  test.each([
    ["DNS", [...both, slice("kube-system", "kube-dns", false)], ["service at 30, open, ours, theirs"]],
    ["a shared service", [...both, slice("shared", "rabbitmq", false)], ["service at 30, open, ours, theirs"]],
    ["a group's own service", [...both, slice("ours", "api", false)], []],
    [
      "DNS on a dead node, as part of that",
      [...oneDown, slice("kube-system", "kube-dns", false)],
      ["nodes at 5, open, ours, theirs"],
    ],
    ["a webhook with no endpoint", [hook(served), slice("policy", "w", false)], ["webhook at 30, open, ours, theirs"]],
    ["one for all of another API group", [hook({ ...served, ...guarding("cert-manager.io", "*/*") })], []],
    ["one for another API group's jobs", [hook({ ...served, ...guarding("batch.volcano.sh", "jobs") })], []],
    ["one for Jobs", [hook({ ...served, ...guarding("batch", "jobs") })], ["webhook at 30, open, ours, theirs"]],
    ["one for everything", [hook({ ...served, ...guarding("*", "*") })], ["webhook at 30, open, ours, theirs"]],
    ["one that is ignored when it fails", [hook({ ...served, failurePolicy: "Ignore" })], []],
    [
      "one that times out, for the namespace that it refused",
      [hook({ namespaceSelector: { matchLabels: { mesh: "on" } } }), ...refusal],
      ["webhook at 30, open, ours"],
    ],
    [
      "an old refusal, with a pod admitted since",
      [hook(), ...refusal, pod("b", { metadata: { creationTimestamp: minutesAgo(0) } })],
      [],
    ],
    [
      "a launch that fails, for those who wait",
      [pool, nodeClaim("cards-1", 1, condition("Launched", "Unknown", "LaunchFailed")), pod("a")],
      ["autoscaler at 30, open, ours"],
    ],
    ["a node on its way", [pool, nodeClaim("cards-1", 1, condition("Launched", "True")), pod("a")], []],
  ])("%s", (_, objects, expected) => expect(told(times(7, "x"), { x: objects })).toEqual(expected));
});

describe("a group's namespace", () => {
  const namespaces = (...names) => ["default", ...names].map((name) => object("Namespace", name));
  const states = {
    ".": namespaces("ours", "theirs"),
    t: [...namespaces("theirs"), object("Namespace", "ours", { metadata: { deletionTimestamp: minutesAgo(0) } })],
    x: namespaces("theirs"),
    X: namespaces(),
    r: { objects: namespaces("theirs"), observation: { tenants: [{ group: GROUPS[1], pods: [] }] } },
  };
  test.each([
    ["its deletion is told to that group", ".ttxxxxx", ["namespace at 35, open, ours"]],
    ["its return ends that", ".xxxxxxx......", ["namespace at 35, ended, ours"]],
    ["removing the group with it is no fault", `.tt${times(9, "r")}`, []],
  ])("%s", (_, script, expected) => expect(told(script, states)).toEqual(expected));

  const text = (card) => terminalCard(card, { language: "en", now: NOW, colour: false });

  test("staff get the fix, and a group hears of no other's namespace", () => {
    const [incident] = play(times(7, "X"), states);
    expect(text(incidentCard(incident))).toMatch(/ours and theirs[^]*gpu-admin setup[^]*kubectl create namespace ours/);
    expect(text(incidentCard(incident, "theirs"))).toMatch(/namespace of theirs/);
    expect(text(incidentCard(incident, "theirs")) + text(recoveryCard(incident, NOW, "theirs"))).not.toMatch(/\bours/);
  });

  test("removing the group afterwards ends it, and does not pass for the namespace's return", () => {
    const [incident] = play(`${times(7, "x")}${times(7, "r")}`, states);
    expect(text(recoveryCard(incident, incident.endedAt))).toMatch(/^(?![^]*is back)[^]*no longer a group: ours/i);
  });
});

describe("the bot's disk", () => {
  const having = (free) => ({ observation: { store: { disk: { folder: "/data", free, needed: 100 } } } });
  const states = {
    ".": having(200),
    l: having(90),
    n: having(110),
    d: { observation: { store: { trouble: "refused" } } },
  };
  test.each([
    ["too little room is for staff, until there is more", ".ll......", ["disk at 10, ended"]],
    ["hovering at the mark is one warning", `.ll${times(9, "n")}ll`, ["disk at 10, open"]],
    ["Valkey's death does not end it", `ll${times(9, "d")}`, ["disk at 5, open", "store at 15, open, ours, theirs"]],
  ])("%s", (_, script, expected) => expect(told(script, states)).toEqual(expected));
});
