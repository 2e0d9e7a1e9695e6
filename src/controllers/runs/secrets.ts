import { type Env, envOf, LOST_SECRET } from "../../domain/env.ts";
import type { Run } from "../../domain/run.ts";
import { hostsOf, isReadable, loginIn } from "../../domain/secret.ts";
import { unique } from "../../util/collections.ts";
import type { Services } from "../services.ts";

/** Returns the variables whose values must not be shown, with every secret that the run has been given. */
export async function hiddenOf({ id, spec, secrets }: Run, { store }: Pick<Services, "store">): Promise<Env> {
  if (!secrets?.versions) return envOf(spec);
  const given = (await store.secrets.given(id)).filter(isReadable);
  if (!secrets.versions.every((version) => given.some((one) => one.version === version))) return [LOST_SECRET];
  const values = given.flatMap(({ name, value }) =>
    unique([value, hostsOf(name).length > 0 ? loginIn(value).password : value]).map((part) => ({
      name,
      value: part,
      isSecret: true,
    })),
  );
  return [...envOf(spec), ...values];
}
