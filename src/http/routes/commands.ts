import { hash } from "node:crypto";
import { z } from "zod";
import type { Command, Handlers } from "../../../commands/command.ts";
import { execute } from "../../../commands/execute.ts";
import type { Option } from "../../../commands/options.ts";
import type { Text } from "../../locales/phrase.ts";
import { plainWords } from "../../locales/wording.ts";
import { MAX_FIELD_LENGTH } from "../../views/form.ts";
import { attachmentShape } from "../attachment.ts";
import { cardJson, cardShape } from "../card-json.ts";
import { LIMITS } from "../limits.ts";
import { type Call, defineRoute, type Route } from "../route.ts";

/** Chat allows an option this many characters, and the use cases rely on it. */
const MAX_TEXT = 6000;

const english = (text: Text): string => plainWords(text, { language: "en", namespaces: [] });

const SHAPES: Readonly<Record<Option["type"], z.ZodType>> = {
  text: z.string().max(MAX_TEXT),
  integer: z.int(),
  flag: z.boolean(),
  attachment: attachmentShape,
};

function inputOf({ options, form }: Command): z.ZodObject {
  const shapes = Object.entries(options).map(([name, { type, required, description }]) => {
    const field = form?.fields[name];
    const shape = field
      ? z
          .string()
          .max(field.maxLength ?? MAX_FIELD_LENGTH)
          .default("")
      : SHAPES[type];
    return [name, (required ? shape : shape.optional()).describe(english(field?.label ?? description))] as const;
  });
  return z.strictObject(Object.fromEntries(shapes));
}

/** A run's id follows from its request's. With other options, the same key makes another run. */
function repeatable({ request, token, caller }: Call): Call["caller"] {
  const key = request.headers["idempotency-key"];
  if (!key) return caller;
  const id = hash("sha256", JSON.stringify([token.user, token.channel, key, request.url, request.body])).slice(0, 32);
  return { ...caller, request: id, member: () => ({ ...caller.member(), request: id }) };
}

const routeOf = (command: Command, path: string, name: string): Route =>
  defineRoute({
    method: "POST",
    path,
    summary: english(command.description || (command.form?.title ?? name)),
    input: inputOf(command),
    answer: z.object({ card: cardShape, ...(command.dataShape && { data: command.dataShape.optional() }) }),
    maxBytes: Object.values(command.options).some(({ type }) => type === "attachment")
      ? Math.ceil((LIMITS.attachment * 4) / 3) + LIMITS.body
      : undefined,
    async handle(values, call) {
      const { services, terminal, words, onHandled } = call;
      const start = performance.now();
      const { card, outcome, data, error } = await execute({ command, name, values }, repeatable(call), services);
      onHandled({ name, outcome, took: performance.now() - start });
      if (error) throw error;
      return { data: data?.(words), card: await cardJson(card, terminal, services.store.usernames) };
    },
  });

/** Every subcommand of `/gpu`, and every button that a member may press. Staff work stays in chat. */
export const commandRoutes = ({ commands, buttons }: Handlers): Route[] => [
  ...commands.map((command) => routeOf(command, `/v1/commands/${command.name}`, `gpu ${command.name}`)),
  ...Object.entries(buttons).flatMap(([action, button]) =>
    button.isForStaff ? [] : routeOf(button, `/v1/buttons/${action}`, `gpu press ${action}`),
  ),
];
