import { z } from "zod";
import { maskSecrets } from "../../util/secrets.ts";
import { withoutBlanks } from "../../util/yaml.ts";
import { type Metadata, metadata, optionalString } from "./common.ts";

/** A status may repeat the end of a program's log. */
export const maskedString = z.string().transform(maskSecrets).optional();

/** Many definitions let the API server store anything, and one malformed object must not hide the others of its kind. */
const lenient = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess((value) => withoutBlanks(value ?? {}), schema).catch(() => schema.parse({}));

export interface CustomResource<K, Spec, Status> {
  readonly apiVersion?: string;
  readonly kind: K;
  readonly metadata: Metadata;
  readonly spec: Spec;
  readonly status: Status;
}

/** Every field of `spec` and `status` needs a default. `kind` is the snapshot's name for the kind. */
export function customResource<const K extends string, Spec extends z.ZodRawShape, Status extends z.ZodRawShape>(
  kind: K,
  spec: Spec,
  status: Status,
): z.ZodType<CustomResource<K, z.output<z.ZodObject<Spec>>, z.output<z.ZodObject<Status>>>> {
  return z.object({
    apiVersion: optionalString,
    kind: z.literal(kind).catch(kind),
    metadata,
    spec: lenient(z.object(spec)),
    status: lenient(z.object(status)),
  });
}
