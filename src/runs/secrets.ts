import { z } from "zod";
import { parseImage } from "../domain/image.ts";
import type { Run } from "../domain/run.ts";
import { jobNameOf } from "../domain/run-keys.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { isVariable, loginIn, passwordFor, type SavedSecret } from "../domain/secret.ts";
import type { DraftContainer, DraftPod, PodPart } from "./pod-part.ts";

/** No variable has a dot in its name, so this key is free. */
const GIT_PASSWORD = ".git-password";
/** The kubelet tries a password under this address for any image of Docker Hub, next to the group's own. */
const DOCKER_HUB = "https://index.docker.io/v1/";

export const secretNameOf = (run: Run): string => `${jobNameOf(run)}-secrets`;

/** A repeat from before there were secrets does not say whose code it is. */
export const isWithheld = ({ secrets, repeatOf }: Pick<Run, "secrets" | "repeatOf">): boolean =>
  Boolean(secrets ? secrets.isWithheld : repeatOf);

const containers = z.array(z.object({ image: z.string().default("") })).nullish();
const podImages = z.object({ containers, initContainers: containers });

/** Returns an image's name without its tag, as `registry/repository`. */
function repositoryOf(image: unknown): string {
  const { registry, repository = "" } = parseImage(String(image)) ?? {};
  return `${registry}/${repository.replace(/^library\//, (prefix) => (registry === "docker.io" ? "" : prefix))}`;
}

export function repositoriesOf({ image, template }: RunSpec): string[] {
  const pod = template ? podImages.parse(template.spec) : { containers: [{ image }] };
  return [...(pod.containers ?? []), ...(pod.initContainers ?? [])].map((one) => repositoryOf(one.image));
}

/** Returns the run's images for which one of these secrets is the password. */
export const loginsOf = (spec: RunSpec, names: readonly string[]): { repository: string; name: string }[] =>
  repositoriesOf(spec).flatMap((repository) => {
    const name = passwordFor(repository, names);
    return name ? { repository, name } : [];
  });

const variablesOf = ({ purpose }: RunSpec, names: readonly string[]): string[] =>
  purpose === "test" ? [] : names.filter(isVariable);

const gitLoginOf = ({ repo }: RunSpec, names: readonly string[]): string | undefined =>
  repo && passwordFor(repo.url, names);

/** Picks what a run needs of its author's secrets: the variables, and the passwords of the hosts that it names. */
export function secretsFor(spec: RunSpec, saved: readonly SavedSecret[]): SavedSecret[] {
  const names = saved.map(({ name }) => name);
  const used = [...variablesOf(spec, names), gitLoginOf(spec, names), ...loginsOf(spec, names).map(({ name }) => name)];
  return saved.filter(({ name }) => used.includes(name));
}

/** Returns where the Job's Secret holds the password for the run's repository: a token, or `user:token`. */
export const gitPasswordOf = (run: Run): { secretName: string; key: string } | undefined =>
  gitLoginOf(run.spec, run.secrets?.names ?? []) ? { secretName: secretNameOf(run), key: GIT_PASSWORD } : undefined;

export function secretsPart(run: Run): PodPart {
  const [names, secretName] = [run.secrets?.names ?? [], secretNameOf(run)];
  return {
    // A key is optional, since its owner may remove it between the making of the Job and of its Secret.
    env: variablesOf(run.spec, names).map((name) => ({
      name,
      valueFrom: { secretKeyRef: { name: secretName, key: name, optional: true } },
    })),
    pullSecrets: loginsOf(run.spec, names).length > 0 ? [secretName] : [],
  };
}

/** Overrides the fields by which a pod would get round a password, or copy its unmasked log into its status. */
export function guarded(pod: DraftPod, { secrets }: Run): DraftPod {
  const guard = (container: DraftContainer): DraftContainer => ({
    ...container,
    // A node would start a private image from its cache without asking for the password.
    ...(secrets?.privateImages?.includes(repositoryOf(container["image"])) && { imagePullPolicy: "Always" }),
  });
  const [program, ...others] = pod.containers;
  const quiet = secrets?.names.length ? { ...program, terminationMessagePolicy: "File" } : program;
  return { ...pod, containers: [guard(quiet), ...others.map(guard)], initContainers: pod.initContainers?.map(guard) };
}

function dockerConfigOf(spec: RunSpec, values: ReadonlyMap<string, string>): string {
  const auths = loginsOf(spec, [...values.keys()]).flatMap(({ repository, name }): [string, object][] => {
    const [registry = ""] = repository.split("/");
    // NGC demands this user, and other registries that take a token alone take any.
    const { username = registry === "nvcr.io" ? "$oauthtoken" : "oauth2", password } = loginIn(values.get(name) ?? "");
    if (registry === "docker.io") return [[DOCKER_HUB, { username, password }]];
    // The kubelet tries the longer address first. The empty login lets a public image through if the token has expired.
    return [
      [repository, { username, password }],
      [registry, {}],
    ];
  });
  return JSON.stringify({ auths: Object.fromEntries(auths) });
}

/** Builds the Secret of a run's Job, without its metadata. */
export function secretContentOf(spec: RunSpec, values: ReadonlyMap<string, string>): object {
  const names = [...values.keys()];
  return {
    immutable: true,
    type: "kubernetes.io/dockerconfigjson",
    stringData: {
      ...Object.fromEntries(variablesOf(spec, names).map((name) => [name, values.get(name)])),
      [GIT_PASSWORD]: values.get(gitLoginOf(spec, names) ?? ""),
      ".dockerconfigjson": dockerConfigOf(spec, values),
    },
  };
}
