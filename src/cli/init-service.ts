import { loadEnvironment } from "../config/environment.ts";
import type { ServiceName } from "../domain/chat-server.ts";
import { say } from "../locales/phrase.ts";
import type { Language } from "../locales/wording.ts";
import { print } from "./process.ts";
import type { Questions } from "./questions.ts";

/** Gets the bot into a server or workspace. Returns the line of the settings that names it, and the staff's channel. */
export type Install = (choices: {
  language: Language;
  setup: boolean;
  features: boolean;
}) => Promise<{ serverLine: string; staff: string }>;

const SERVICES = [
  { id: "discord", name: "Discord" },
  { id: "slack", name: "Slack" },
] as const;

/** In a terminal, one service's token in the environment answers this. A script is for Discord unless it starts with `slack`. */
export async function askForService(questions: Questions): Promise<ServiceName> {
  if (!process.stdin.isTTY) {
    const answer = await questions.ask(say("init.service"));
    const named = SERVICES.find(({ id }) => id === answer?.toLowerCase());
    if (!named) questions.giveBack(answer);
    return named?.id ?? "discord";
  }
  const { DISCORD_TOKEN, SLACK_BOT_TOKEN } = loadEnvironment();
  if (Boolean(DISCORD_TOKEN) !== Boolean(SLACK_BOT_TOKEN)) return DISCORD_TOKEN ? "discord" : "slack";
  print(say("init.service"));
  return (await questions.choose<(typeof SERVICES)[number]>(say("init.number"), SERVICES)).id;
}
