import { z } from "zod";
import { errorShape } from "./errors.ts";
import type { Route } from "./route.ts";

function schemaOf(shape: z.core.$ZodType, io: "input" | "output"): object {
  const { $schema: _, ...schema } = z.toJSONSchema(shape, { io });
  return schema;
}

const asJson = (schema: object): object => ({ "application/json": { schema } });

const IDEMPOTENCY_KEY = {
  name: "Idempotency-Key",
  in: "header",
  description: "A repeat with the same key and options finds the run that the first request made.",
  schema: { type: "string" },
};

function operationOf({ kind, method, path, summary, input, answer, takesBytes }: Route): object {
  const hasJson = method === "POST" && !takesBytes;
  const parameters = Object.entries<z.core.$ZodType>(input.shape).flatMap(([name, shape]) => {
    const isStep = path.split("/").includes(`:${name}`);
    const required = isStep || !z.safeParse(shape, undefined).success;
    return isStep || !hasJson
      ? { name, in: isStep ? "path" : "query", required, schema: schemaOf(shape, "input") }
      : [];
  });
  const content = typeof answer === "string" ? { [answer]: {} } : answer && asJson(schemaOf(answer, "output"));
  return {
    summary,
    security: kind === "public" ? [] : undefined,
    parameters: hasJson && kind !== "public" ? [...parameters, IDEMPOTENCY_KEY] : parameters,
    requestBody: hasJson
      ? { required: true, content: asJson(schemaOf(input, "input")) }
      : takesBytes && { required: true, content: { "application/octet-stream": {} } },
    responses: {
      ...(kind === "socket" ? { 101: { description: "A WebSocket" } } : { 200: { description: "Done", content } }),
      default: { $ref: "#/components/responses/refused" },
    },
  };
}

export function openApi(routes: readonly Route[], url = "/"): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path.replaceAll(/:(\w+)/g, "{$1}")] ??= {})[route.method.toLowerCase()] = operationOf(route);
  return {
    openapi: "3.1.0",
    info: { title: "gpubot", version: "1" },
    servers: [{ url }],
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { refused: { description: "Refused", content: asJson(schemaOf(errorShape, "output")) } },
    },
  };
}
