import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Command, Option } from "../chat/command.ts";
import type { Text } from "../locales/phrase.ts";
import { type Language, plainWords } from "../locales/wording.ts";

/** A command as Discord registers it. Descriptions are in the server's language, or in the user's where it is known. */
export function commandJson(
  parent: string,
  commands: readonly Command[],
  summary: Text,
  language: Language,
): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const described = (text: Text): { description: string; description_localizations: Record<string, string> } => {
    const words = (tongue: Language): string => plainWords(text, { language: tongue, namespaces: [] });
    return { description: words(language), description_localizations: { "es-ES": words("es"), "es-419": words("es") } };
  };
  const optionJson = (name: string, option: Option): APIApplicationCommandBasicOption => {
    const common = { name, required: option.required, ...described(option.description) };
    if (option.type === "integer") return { ...common, type: ApplicationCommandOptionType.Integer, min_value: 0 };
    if (option.type === "flag") return { ...common, type: ApplicationCommandOptionType.Boolean };
    if (option.type === "attachment") return { ...common, type: ApplicationCommandOptionType.Attachment };
    return { ...common, type: ApplicationCommandOptionType.String, autocomplete: Boolean(option.suggest) };
  };
  return {
    type: ApplicationCommandType.ChatInput,
    name: parent,
    ...described(summary),
    options: commands.map((command) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name: command.name,
      ...described(command.description),
      options: Object.entries(command.options).map(([name, option]) => optionJson(name, option)),
    })),
  };
}
