import { abridged } from "../diagnosis/names.ts";
import { containersIn, type Manifest } from "./manifest.ts";

/** What the API server said of the object, without the values of its variables and data. */
export function withoutValues(message: string, manifest: Manifest): string {
  const variables = containersIn(manifest).flatMap(({ env = [] }) => env.flatMap(({ value }) => value ?? []));
  const values = [...variables, ...Object.values(manifest.data ?? {})].filter((value) => value.length > 3);
  const plain = message
    .replace(/^failed to create typed patch object \(.*?\): (errors:)?/, "")
    // A value of the wrong type is printed whole.
    .replaceAll(/, got &.*/g, "");
  // Whole words only: a value such as "port" must not spoil `containerPort`.
  const hide = (text: string, value: string): string =>
    text.replaceAll(value, (found, at: number) =>
      /\w/.test(text.charAt(at - 1) + text.charAt(at + found.length)) ? found : "…",
    );
  return abridged(values.flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]).reduce(hide, plain));
}
