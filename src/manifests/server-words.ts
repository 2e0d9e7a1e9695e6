import { abridged } from "../diagnosis/names.ts";
import { envIn, hideEnv } from "../domain/env.ts";
import { containersIn, type Manifest } from "./manifest.ts";

/** What the API server said of the object, without the values of its variables and data. */
export function withoutValues(message: string, manifest: Manifest): string {
  const data = Object.entries(manifest.data ?? {}).map(([name, value]) => ({ name, value }));
  const plain = message
    .replace(/^failed to create typed patch object \(.*?\): (errors:)?/, "")
    // A value of the wrong type is printed whole.
    .replaceAll(/, got &.*/g, "");
  return abridged(hideEnv(plain, [...envIn({ containers: containersIn(manifest) }), ...data]));
}
