import { pathOf } from "../../src/kubernetes/api.ts";
import { create } from "../../src/sandbox/cluster/seed.ts";
import { object } from "./builders.ts";

// Ways to break a sandbox and mend it again, for the fault tests and the benchmark.

const frozen = (part) => ({ cause: (box) => part(box).signal("SIGSTOP"), mend: (box) => part(box).signal("SIGCONT") });
const killed = (part) => ({ cause: (box) => part(box).kill(), mend: (box) => part(box).start() });
const turned = (node, part) => ({
  cause: ({ local }) => local.kubelet.turn(node, { [part]: false }),
  mend: ({ local }) => local.kubelet.turn(node, { [part]: true }),
});

export const DRILLS = {
  "API server killed": {
    ...killed(({ local }) => local.plane.apiServer),
    mend: ({ local }) => local.plane.startApiServer(),
  },
  "API server frozen": frozen(({ local }) => local.plane.apiServer),
  "etcd killed": killed(({ local }) => local.plane.etcd),
  "etcd frozen": frozen(({ local }) => local.plane.etcd),
  "scheduler killed": killed(({ local }) => local.plane.scheduler),
  "scheduler frozen": frozen(({ local }) => local.plane.scheduler),
  "controller manager killed": killed(({ local }) => local.plane.controllers),
  "token revoked": {
    cause: ({ local }) => local.plane.admin.text(pathOf("ServiceAccount", "gpubot", "gpubot"), { method: "DELETE" }),
    mend: async ({ local }) => {
      await create(local.plane.admin, object("ServiceAccount", "gpubot", { namespace: "gpubot" }));
      await local.plane.kubeconfigFor("gpubot", "gpubot");
    },
  },
  "node stopped": turned("sim-gpu-1", "on"),
  "device plugin stopped": turned("sim-gpu-1", "plugin"),
  "Valkey killed": killed((box) => box.valkey),
};

/** The alerts (🔴) or recoveries (🟢) that have been posted, oldest first. */
export const posted = (box, icon) =>
  box.discord.guild.messages.filter(({ embeds, onlyFor }) => !onlyFor && embeds[0]?.title?.startsWith(icon));
