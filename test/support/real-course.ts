import { execFile } from "node:child_process";
import { afterEach, beforeAll } from "vitest";
import { pathOf } from "../../src/kubernetes/api.ts";
import { programPath } from "../../src/sandbox/net.ts";
import { useCourse } from "./course.ts";
import { RealNode } from "./real-node.ts";

const NVIDIA_SMI = '#!/bin/sh\necho "Simulated-RTX-4090 ($NVIDIA_VISIBLE_DEVICES)"\n';

/** What `course.run` runs unless told otherwise. Like a CUDA image, it asks to see every GPU. */
const TRAINING = {
  env: { NVIDIA_VISIBLE_DEVICES: "all" },
  cmd: [
    "sh",
    "-c",
    'trap "exit 143" TERM; echo $$ >/tmp/pid; echo Training; until [ -s /tmp/exit ]; do sleep 0.1; done; exit $(cat /tmp/exit)',
  ],
};

/** A course whose one node really runs its containers. `nvidiaSmi` is the script that containers with a GPU get. */
export function useRealCourse({ nvidiaSmi = NVIDIA_SMI, ...plan } = {}) {
  const node = new RealNode();
  const course = useCourse({ ...plan, node });

  beforeAll(() => {
    node.setNvidiaSmi(nvidiaSmi);
    course.addImage("sandbox/train:1", TRAINING);
  });
  afterEach(({ task }) => {
    if (task.result?.state === "fail") console.log(node.recentOutput);
    node.setNvidiaSmi(nvidiaSmi);
  });

  return Object.assign(course, {
    startDns: () => node.startDns(course.box),
    addImage: (name, image) => node.registry.add(name, image),
    /** Stalls every download, and returns how to let them go on. */
    holdDownloads: () => {
      const { promise, resolve } = Promise.withResolvers();
      node.registry.held = promise;
      return resolve;
    },
    /** Holds until the end of the test. */
    setNvidiaSmi: (script) => node.setNvidiaSmi(script),
    log: ({ metadata }, container) =>
      course.plane.admin.text(`${pathOf("Pod", metadata.namespace, metadata.name)}/log`, { query: { container } }),
    exec: ({ metadata }, argv, container = "main") => {
      const args = ["exec", "--namespace", metadata.namespace, metadata.name, "--container", container, "--", ...argv];
      const env = { KUBECONFIG: course.plane.adminKubeconfig, HOME: course.box.folder };
      return new Promise((resolve) => {
        execFile(programPath("kubectl"), args, { env, maxBuffer: Infinity }, (error, stdout, stderr) =>
          resolve({ code: error ? error.code : 0, stdout, stderr }),
        );
      });
    },
    /** Ends a run of the default image's own command. */
    exit: async (id, exitCode = 0) => {
      await course.card(id, /Running|En marcha/);
      await course.exec((await course.podsOf(id))[0], ["sh", "-c", `echo ${exitCode} >/tmp/exit`]);
    },
  });
}
