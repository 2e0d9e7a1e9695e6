import { manageTokens } from "../../src/app/tokens.ts";
import { say } from "../../src/locales/phrase.ts";
import { tokensCard } from "../../src/views/tokens.ts";
import { tokensJson } from "../../src/views/json/credentials.ts";
import { defineCommand } from "../command.ts";
import { flag, text } from "../options.ts";

export const token = defineCommand({
  name: "token",
  description: say("tokens.command"),
  options: { code: text(say("tokens.option.code")), list: flag(say("tokens.option.list")) },
  useCase: manageTokens,
  json: tokensJson,
  view: tokensCard,
  audit: true,
});
