import { atMost, code, confidential, say, type Text } from "../locales/phrase.ts";
import type { KubeObject } from "../model/objects/common.ts";
import type { Node } from "../model/objects/node.ts";
import { showAmount } from "../model/quantity.ts";
import { refOf, showRef } from "../model/workloads.ts";

/** `job/train` for those who may look into its namespace, and "a workload" for everyone else. */
export function nameOf(object: KubeObject): Text {
  const name = code(showRef(refOf(object)));
  return object.metadata.namespace ? confidential(object.metadata.namespace, name, say("name.hidden")) : name;
}

/** A few names and a count, so that an answer stays short in a large cluster. */
export function nodeNames(fits: readonly { readonly node: Node }[]): Text {
  return atMost(
    4,
    fits.map(({ node }) => code(node.metadata.name)),
  );
}

export const amount = (resource: string, value: number): Text => code(`${resource}: ${showAmount(resource, value)}`);

/** Kubernetes' own words about something in `namespace`. They can name pods and images. */
export function quoted(namespace: string, message: string): Text {
  const text = message.replaceAll(/\s+/g, " ").trim();
  return confidential(namespace, say("evidence.quote", { text: text.length > 400 ? `${text.slice(0, 400)}…` : text }));
}
