import { expect, test } from "vitest";
import { diagnose } from "../../src/diagnosis/diagnose.ts";
import { subjectOf } from "../../src/diagnosis/subject.ts";
import { findWorkload } from "../../src/model/workloads.ts";
import { cluster, job, node, pod, quota, words } from "../support/builders.ts";

const holder = pod("holder", { on: "gpu-1", namespace: "theirs" });
const pulling = (message) => ({
  phase: "Pending",
  containerStatuses: [{ name: "main", state: { waiting: { reason: "ErrImagePull", message } } }],
});

test.each([
  {
    code: "gpus-busy",
    objects: [pod("it"), holder, node("gpu-1"), node("plain", { gpus: 0 })],
    says: "theirs holds 1 GPU",
  },
  {
    code: "quota-exceeded",
    objects: [
      job("it"),
      node("gpu-1", { gpus: 2 }),
      pod("old", { on: "gpu-1" }),
      quota({ "requests.nvidia.com/gpu": "1" }),
    ],
    says: "pod/old",
  },
  {
    code: "request-too-large",
    objects: [pod("it", { gpus: 2 }), holder, node("gpu-1"), node("gpu-2")],
    says: "offers nvidia.com/gpu: 1",
  },
  {
    code: "untolerated-taint",
    objects: [pod("it"), node("gpu-1", { taints: [{ key: "team", value: "a", effect: "NoSchedule" }] })],
    says: "team=a:NoSchedule",
  },
  {
    code: "selector-mismatch",
    objects: [pod("it", { nodeSelector: { card: "t4" } }), node("gpu-1", { labels: { card: "T4" } })],
    says: "card is T4",
  },
  {
    code: "image-not-found",
    objects: [pod("it", { on: "gpu-1", status: pulling("x: not found") })],
    says: "sandbox/train:1",
  },
  { code: "unknown", objects: [pod("it", { on: "gpu-1", status: pulling("something new") })], says: "something new" },
])("$code", ({ code, objects, says }) => {
  const snapshot = cluster(objects);
  const [first] = diagnose(subjectOf(findWorkload("it", "ours", snapshot), snapshot), snapshot);
  expect(first.code).toBe(code);
  expect(words([first.summary, ...first.evidence])).toContain(says);
});
