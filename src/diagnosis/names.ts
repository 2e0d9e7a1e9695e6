import { COLLECTOR } from "../domain/own-pods.ts";
import { atMost, code, confidential, say, type Text } from "../locales/phrase.ts";
import type { KubeObject } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import { showAmount } from "../snapshot/quantity.ts";
import { refOf, showRef } from "../snapshot/workloads.ts";
import type { Subject } from "./subject.ts";

/** Names an object as `job/train` for those who may see its namespace, and as "a workload" for everyone else. */
export function nameOf(object: KubeObject): Text {
  const name = code(showRef(refOf(object)));
  return object.metadata.namespace ? confidential(object.metadata.namespace, name, say("name.hidden")) : name;
}

/** Names an object as `nameOf` does, with its namespace, which anyone may know. */
export const fullNameOf = (object: KubeObject): Text =>
  say("name.inNamespace", { name: nameOf(object), namespace: object.metadata.namespace });

/** Lists a few names and a count, so that an answer stays short in a large cluster. */
export const some = (names: readonly string[], max = 4): Text => atMost(max, names.map(code));

export const nodeNames = (fits: readonly { readonly node: Node }[]): Text =>
  some(fits.map(({ node }) => node.metadata.name));

export const amount = (resource: string, value: number): Text => code(`${resource}: ${showAmount(resource, value)}`);

/** Shortens a message to one line. The end is kept too, since wrapped errors put the cause last. */
export function abridged(message: string): string {
  const text = message.replaceAll(/\s+/g, " ").trim();
  return text.length > 700 ? `${text.slice(0, 400)} … ${text.slice(-290)}` : text;
}

/** Quotes a Kubernetes message only to readers who may see `namespace`, since it can name pods and images. */
export function quoted(namespace: string, message: string): Text {
  return confidential(namespace, say("evidence.quote", { text: abridged(message) }));
}

/** A run's author never named its container, and knows it by the run's id. */
export const containerName = (name: string, { isRun, workload }: Subject): string =>
  isRun && (name === "main" || name === COLLECTOR) ? workload.metadata.name : name;
