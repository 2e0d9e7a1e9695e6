import { isUtf8 } from "node:buffer";
import { stringify } from "yaml";
import { z } from "zod";
import { hasWorkers } from "../domain/pod-set.ts";
import type { Run } from "../domain/run.ts";
import type { Defaults } from "../domain/run-spec.ts";
import { GPU_TYPE } from "../snapshot/gpu-type.ts";
import { present } from "../util/collections.ts";
import type { NamedFile } from "../util/files.ts";
import { DISK } from "./defaults.ts";
import { serviceSpecOf } from "./gang.ts";
import { countsOf } from "./manifest.ts";
import { withPart } from "./pod-part.ts";
import { plainPodSpecOf } from "./pod-spec.ts";
import { plainRepoPart } from "./repo.ts";
import { plainEntryPointOf } from "./scripts.ts";
import { sourceData } from "./source.ts";

const variables = z.array(
  z.looseObject({
    value: z
      .unknown()
      .transform(() => "<hidden>")
      .optional(),
  }),
);
const containers = z.array(z.looseObject({ env: variables.nullish() })).nullish();
const withoutEnvValues = z.looseObject({ containers, initContainers: containers });

/** Returns the run as a standalone Job with its files, which can be applied without the bot. */
export function jobYaml(run: Run, defaults: Defaults, files?: readonly NamedFile[]): string {
  const { id, namespace, spec } = run;
  const metadata = { name: id.replace("run-", "job-"), namespace };
  const [{ [DISK]: _, ...requests }, { [DISK]: __, ...limits }] = [defaults.requests, defaults.limits];
  const plain = { ...defaults, requests, limits, gpuPreferences: undefined };
  const env = spec.env.map(({ name }) => ({ name, value: "<hidden>" }));
  const podSpec = spec.template
    ? withoutEnvValues.parse(spec.template.spec)
    : withPart(
        plainPodSpecOf({ ...spec, env }, plain, plainEntryPointOf(spec), metadata.name, run.after),
        plainRepoPart(run, plain),
      );
  const job = {
    apiVersion: "batch/v1",
    kind: "Job",
    metadata,
    spec: {
      ...countsOf(spec.pods),
      backoffLimit: spec.pods?.backoffLimit ?? 0,
      activeDeadlineSeconds: hasWorkers(spec) ? spec.timeLimitSeconds : undefined,
      template: {
        metadata: spec.gpuType ? { annotations: { [GPU_TYPE]: spec.gpuType } } : spec.template?.metadata,
        spec: { ...podSpec, restartPolicy: "Never", activeDeadlineSeconds: spec.timeLimitSeconds },
      },
    },
  };
  const documents = present<object>(
    job,
    spec.pods?.isGang && { apiVersion: "v1", kind: "Service", metadata, spec: serviceSpecOf(metadata.name) },
    files && !spec.source?.upload && { apiVersion: "v1", kind: "ConfigMap", metadata, ...contentsOf(files) },
  );
  // kubectl reads YAML 1.1, in which an unquoted `yes` or `on` is no string.
  return documents
    .map((one) => stringify(one, { version: "1.1", aliasDuplicateObjects: false, lineWidth: 0 }))
    .join("---\n");
}

/** Text files are written as plain text, so that people can read them. */
function contentsOf(files: readonly NamedFile[]): object {
  const fields: { data?: Record<string, string>; binaryData?: Record<string, string> } = {};
  for (const [key, encoded] of Object.entries(sourceData(files))) {
    const bytes = Buffer.from(encoded, "base64");
    if (isUtf8(bytes) && !/[^\P{Cc}\n\t]/u.test(bytes.toString())) (fields.data ??= {})[key] = bytes.toString();
    else (fields.binaryData ??= {})[key] = encoded;
  }
  return fields;
}
