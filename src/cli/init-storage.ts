import { z } from "zod";
import { Api, ApiError, pathOf } from "../kubernetes/api.ts";
import { Credentials } from "../kubernetes/credentials.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { type StorageClass, storageClass } from "../snapshot/objects/storage.ts";
import { isDefaultClass, sharingOf } from "../snapshot/storage-classes.ts";
import { SECOND } from "../util/duration.ts";
import { inWords, print } from "./process.ts";
import type { Questions } from "./questions.ts";

const classList = z.object({ items: z.array(storageClass) });

/** The bot has no account yet, so this looks where kubectl would. */
async function listClasses(): Promise<{ server: string; items: StorageClass[] } | undefined> {
  try {
    const api = new Api(Credentials.fromEnvironment(process.env["KUBECONFIG"]));
    const { items } = await api.json(classList, pathOf("StorageClass"), { timeout: 5 * SECOND });
    return { server: api.credentials.server, items };
  } catch (error) {
    if (error instanceof ApiError || error instanceof UserError) return undefined;
    throw error;
  }
}

/** A class that every node can mount comes first, and then the cluster's default. */
const rankOf = (one: StorageClass): number => (sharingOf(one) === "shared" ? 0 : 2) + Number(!isDefaultClass(one));

/** Returns undefined if there will be no volumes after all. */
export async function askForClass(
  questions: Questions,
  isValid: (name: string) => boolean,
): Promise<{ class?: string } | undefined> {
  const listed = await listClasses();
  if (!listed) {
    print(say("init.classesUnseen"));
    return questions.until(say("init.className"), (name) => (!name ? {} : isValid(name) ? { class: name } : undefined));
  }
  const [first, ...others] = listed.items
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((one) => ({ id: one.metadata.name, sharing: sharingOf(one) }))
    .map((one) => ({ ...one, name: `${one.id} (${inWords(say(`init.class.${one.sharing}`))})` }));
  print(say(first ? "init.classes" : "init.noClasses", { server: listed.server }));
  if (!first) return undefined;
  const none = { id: "none", name: inWords(say("init.noVolume")), sharing: undefined };
  const { id, sharing } = await questions.choose(say("init.number"), [first, ...others, none]);
  if (sharing === "oneNode") print(say("init.oneNode", { name: id }));
  return sharing && { class: id };
}
