import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Command } from "../../../commands/command.ts";
import type { Option } from "../../../commands/options.ts";
import type { Text } from "../../locales/phrase.ts";
import { type Language, plainWords } from "../../locales/wording.ts";
import { groupBy } from "../../util/collections.ts";

const LOCALES = { "en-US": "en", "en-GB": "en", "es-ES": "es", "es-419": "es", ru: "ru", ko: "ko" } as const;

/** A command as Discord registers it. Descriptions are in the server's language, or in the user's where it is known. */
export function commandJson(
  parent: string,
  commands: readonly Command[],
  summary: Text,
  language: Language,
): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const described = (text: Text): { description: string; description_localizations: Record<string, string> } => {
    const words = (tongue: Language): string => plainWords(text, { language: tongue, namespaces: [] });
    return {
      description: words(language),
      description_localizations: Object.fromEntries(
        Object.entries(LOCALES).map(([locale, tongue]) => [locale, words(tongue)]),
      ),
    };
  };
  const optionJson = (name: string, option: Option): APIApplicationCommandBasicOption => {
    const common = { name, required: option.required, ...described(option.description) };
    if (option.type === "integer") return { ...common, type: ApplicationCommandOptionType.Integer, min_value: 0 };
    if (option.type === "flag") return { ...common, type: ApplicationCommandOptionType.Boolean };
    if (option.type === "attachment") return { ...common, type: ApplicationCommandOptionType.Attachment };
    return { ...common, type: ApplicationCommandOptionType.String, autocomplete: Boolean(option.suggest) };
  };
  const subcommandJson = ({ name, description, options }: Command): APIApplicationCommandSubcommandOption => ({
    type: ApplicationCommandOptionType.Subcommand,
    name: name.split(" ").at(-1) ?? name,
    ...described(description),
    options: Object.entries(options).map((option) => optionJson(...option)),
  });
  const options = [...groupBy(commands, ({ name }) => name.split(" ")[0] ?? name)].map(
    ([name, sharing]): APIApplicationCommandOption =>
      sharing[0].name === name
        ? subcommandJson(sharing[0])
        : // Discord shows the descriptions of a group's subcommands, and never its own.
          {
            type: ApplicationCommandOptionType.SubcommandGroup,
            name,
            description: name,
            options: sharing.map(subcommandJson),
          },
  );
  return { type: ApplicationCommandType.ChatInput, name: parent, ...described(summary), options };
}
