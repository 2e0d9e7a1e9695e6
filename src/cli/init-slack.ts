import { stringify } from "yaml";
import { SlackApi } from "../chat/slack/api.ts";
import { manifestFor, scopesFor } from "../chat/slack/manifest.ts";
import { shapeFault, type TokenName, tokenFault } from "../chat/slack/tokens.ts";
import { identify, Workspace } from "../chat/slack/workspace.ts";
import { loadEnvironment } from "../config/environment.ts";
import { code, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { setInDotEnv } from "./init-env.ts";
import type { Install } from "./init-service.ts";
import { inWords, print } from "./process.ts";
import type { Questions } from "./questions.ts";

/** The tokens come last, since Slack gives them only once the app has been made from the manifest. */
export const slackInstaller =
  (questions: Questions): Install =>
  async ({ language, setup }) => {
    const manifest = stringify(manifestFor({ language, setup }), { lineWidth: 0 });
    print("", say("slack.init.manifest"), "", manifest);
    const botToken = await askForToken(questions, "SLACK_BOT_TOKEN");
    await askForToken(questions, "SLACK_APP_TOKEN");
    const api = new SlackApi({ botToken, apiUrl: loadEnvironment().SLACK_API_URL });
    const { team, teamName, scopes } = await identify(api);
    print(say("slack.init.inWorkspace", { name: teamName }));
    const missing = scopesFor({ setup }).filter((scope) => !scopes.includes(scope));
    if (missing.length > 0) throw new UserError(say("slack.noScopes", { missing: missing.map(code) }));
    const staff = await askForStaffChannel(questions, new Workspace(api, team));
    return { serverLine: `slack: { team: ${team} }`, staff };
  };

async function askForToken(questions: Questions, name: TokenName): Promise<string> {
  const { [name]: known, SLACK_API_URL: apiUrl } = loadEnvironment();
  if (!known) print(say(name === "SLACK_BOT_TOKEN" ? "slack.init.whereBotToken" : "slack.init.whereAppToken"));
  for (let token = known; ; token = undefined) {
    token ??= (await questions.ask(say("init.token"), { secret: true }))?.replaceAll(/^\w+=|["']/g, "");
    if (token === undefined) throw new UserError(shapeFault(name, undefined) ?? name);
    const fault = await tokenFault(name, token, apiUrl);
    if (!fault && token !== known) setInDotEnv(name, token);
    if (!fault) return token;
    print(fault);
  }
}

/** Whoever is in it is staff, so only private channels are offered, and none that is shared with outsiders. */
async function askForStaffChannel(questions: Questions, workspace: Workspace): Promise<string> {
  print("", say("slack.init.staffChannel"));
  const unseen = { id: "other", name: inWords(say("init.otherChannel")) };
  for (;;) {
    const [first, ...others] = (await workspace.read()).channels
      .filter(({ isPublic, isShared }) => !isPublic && !isShared)
      .toSorted((a, b) => Number(b.name.includes("staff")) - Number(a.name.includes("staff")))
      .map(({ id, name }) => ({ id, name: `#${name}` }));
    const chosen = first && (await questions.choose(say("init.number"), [first, ...others, unseen]));
    if (chosen && chosen !== unseen) return chosen.id;
    if ((await questions.ask(say("slack.init.whenInvited"))) === undefined)
      throw new UserError(say("slack.init.noChannel"));
  }
}
