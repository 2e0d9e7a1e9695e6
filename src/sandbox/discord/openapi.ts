import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { z } from "zod";
import type { RestRequest } from "./route.ts";

const parameters = z.array(z.object({ name: z.string(), in: z.string() })).default([]);
const operation = z.object({ parameters, requestBody: z.unknown().optional() }).optional();
const description = z.looseObject({ paths: z.record(z.string(), z.looseObject({})) });

const pointer = (...segments: (string | number)[]): string =>
  `discord#/${segments.map((segment) => encodeURIComponent(String(segment).replaceAll("/", "~1"))).join("/")}`;

/** Checks requests against Discord's own OpenAPI description. The checker returns what is wrong, if anything. */
export function openApiChecker(file: string): (request: RestRequest) => string | undefined {
  const spec = description.parse(JSON.parse(readFileSync(file, "utf8")));
  const options = { strict: false, validateFormats: false, validateSchema: false };
  const bodies = new Ajv2020(options).addSchema(spec, "discord");
  const queries = new Ajv2020({ ...options, coerceTypes: true }).addSchema(spec, "discord");
  // A literal segment, such as `@original`, wins over a parameter.
  const templates = Object.keys(spec.paths).toSorted((a, b) => a.split("{").length - b.split("{").length);

  return ({ method, path, query, body }) => {
    const verb = method.toLowerCase();
    const template = templates.find((candidate) =>
      new RegExp(`^${candidate.replaceAll(/\{\w+\}/g, "[^/]+")}$`).test(path),
    );
    const described = operation.parse(spec.paths[template ?? ""]?.[verb]);
    if (!template || !described) return "Discord has no such route";
    for (const [name, value] of query) {
      const index = described.parameters.findIndex((parameter) => parameter.name === name && parameter.in === "query");
      if (index < 0) return `the route has no parameter ${name}`;
      if (!queries.validate(pointer("paths", template, verb, "parameters", index, "schema"), value))
        return `${name}: ${queries.errorsText()}`;
    }
    if (body === undefined) return undefined;
    if (!described.requestBody) return "the route takes no body";
    const schema = pointer("paths", template, verb, "requestBody", "content", "application/json", "schema");
    return bodies.validate(schema, body) ? undefined : bodies.errorsText();
  };
}
