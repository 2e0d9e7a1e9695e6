import { say, type Text } from "../../locales/phrase.ts";
import { type Language, plainWords } from "../../locales/wording.ts";
import { unique } from "../../util/collections.ts";
import { CARD_SCOPES } from "./card-scopes.ts";
import { COMMAND_SCOPES } from "./command-scopes.ts";

/** With these the bot makes private channels, and finds people by their e-mail addresses. */
export const SETUP_SCOPES = ["groups:write", "users:read.email"];

/** Only a group whose channel is public needs these. */
export const PUBLIC_SCOPES = ["channels:history", "channels:read"];

export const scopesFor = ({ setup }: { setup: boolean }): string[] =>
  unique([...COMMAND_SCOPES, ...CARD_SCOPES, ...(setup ? SETUP_SCOPES : [])]).toSorted();

/** Returns the manifest from which Slack makes the app. Slack shows its texts to everyone in one language. */
export function manifestFor({ language, setup }: { language: Language; setup: boolean }): object {
  const command = (name: string, description: Text, hint: string): object => ({
    command: name,
    description: plainWords(description, { language, namespaces: [] }),
    usage_hint: hint,
    should_escape: true,
  });
  return {
    display_information: { name: "gpubot" },
    features: {
      bot_user: { display_name: "gpubot" },
      // Private files arrive in this tab.
      app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: true },
      slash_commands: [
        command("/gpu", say("command.gpu"), "run IMAGE gpus:2, status, help"),
        command("/gpu-admin", say("command.admin"), "setup, group list, doctor"),
      ],
    },
    oauth_config: { scopes: { bot: scopesFor({ setup }) } },
    settings: { socket_mode_enabled: true, interactivity: { is_enabled: true }, token_rotation_enabled: false },
  };
}
