import { abridged } from "../diagnosis/names.ts";
import { envIn, hideEnv } from "../domain/env.ts";
import { containersIn, type Manifest } from "./manifest.ts";

/** Removes the values of the object's variables and data from the API server's message. */
export function withoutValues(message: string, manifest: Manifest): string {
  const data = Object.entries(manifest.data ?? {}).map(([name, value]) => ({ name, value }));
  const plain = message
    .replace(/^failed to create typed patch object \(.*?\): (errors:)?/, "")
    // The API server prints a value of the wrong type in full.
    .replaceAll(/, got &.*/g, "");
  return abridged(hideEnv(plain, [...envIn({ containers: containersIn(manifest) }), ...data]));
}
