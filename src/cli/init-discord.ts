import { type DiscordAccess, isBadToken } from "../chat/discord/rest.ts";
import { identify, inviteLink, ServerApi } from "../chat/discord/server.ts";
import { loadEnvironment } from "../config/environment.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { type Language, plainWords } from "../locales/wording.ts";
import { messageOf } from "../system/log.ts";
import { setInDotEnv } from "./init-env.ts";
import type { Install } from "./init-service.ts";
import { inWords, print } from "./process.ts";
import type { Questions } from "./questions.ts";

const STAFF_CHANNEL = "gpu-staff";

/** Asks for the token at once, since scripts give it first. */
export async function discordInstaller(questions: Questions): Promise<Install> {
  const { access, bot } = await askForToken(questions);
  return async ({ language, setup, features }) => {
    print("", say("init.invite"), "", `    ${inviteLink(bot, { setup, threads: features })}`, "");
    const guild = await askForServer(questions, access);
    const staff = await askForStaffChannel(questions, new ServerApi(access, guild), language);
    return { serverLine: `guild: "${guild}"`, staff };
  };
}

async function askForToken(questions: Questions): Promise<{ access: DiscordAccess; bot: string }> {
  const { DISCORD_TOKEN: known, DISCORD_API_URL: apiUrl } = loadEnvironment();
  if (!known) print(say("init.whereToken"));
  for (let token = known; ; token = undefined) {
    token ??= (await questions.ask(say("init.token"), { secret: true }))?.replaceAll(
      /^(DISCORD_TOKEN=|Bot\s+)|["']/gi,
      "",
    );
    if (token === undefined) throw new UserError(say("environment.token"));
    const access = { token, apiUrl };
    try {
      const { bot } = /^[\w.-]+$/.test(token) ? await identify(access) : {};
      if (bot && token !== known) setInDotEnv("DISCORD_TOKEN", token);
      if (bot) return { access, bot };
    } catch (error) {
      if (!isBadToken(error)) throw new UserError(say("check.noDiscord", { url: apiUrl, detail: messageOf(error) }));
    }
    print(say("init.badToken"));
  }
}

async function askForServer(questions: Questions, access: DiscordAccess): Promise<string> {
  for (;;) {
    const [first, ...others] = (await identify(access)).servers;
    if (first && others.length > 0) return (await questions.choose(say("init.whichServer"), [first, ...others])).id;
    if (first) {
      print(say("init.inServer", { name: first.name }));
      return first.id;
    }
    if ((await questions.ask(say("init.whenInvited"))) === undefined) throw new UserError(say("init.notInvited"));
  }
}

/** Whoever can write in it is staff, so a public channel comes last, and is never the default. */
async function askForStaffChannel(questions: Questions, api: ServerApi, language: Language): Promise<string> {
  print("", say("init.staffChannel"));
  for (;;) {
    const { channels, lacksForSetup } = await api.read();
    const existing = channels
      .filter(({ isText }) => isText)
      .toSorted((a, b) => Number(b.name === STAFF_CHANNEL) - Number(a.name === STAFF_CHANNEL))
      .map(({ id, name, isPublic }) => ({
        id,
        isPublic,
        name: `#${name}${isPublic ? ` ${inWords(say("init.public"))}` : ""}`,
      }));
    const canCreate = lacksForSetup.length === 0 && !channels.some(({ name }) => name === STAFF_CHANNEL);
    const created = { id: "new", name: inWords(say("init.newChannel", { name: STAFF_CHANNEL })) };
    const unseen = { id: "other", name: inWords(say("init.otherChannel")) };
    const [first = unseen, ...others] = [
      ...(canCreate ? [created] : []),
      ...existing.filter(({ isPublic }) => !isPublic),
      unseen,
      ...existing.filter(({ isPublic }) => isPublic),
    ];
    const chosen = await questions.choose(say("init.number"), [first, ...others]);
    if (chosen === created)
      return api.createChannel(STAFF_CHANNEL, plainWords(say("command.admin"), { language, namespaces: [] }), []);
    if (chosen !== unseen) return chosen.id;
    if ((await questions.ask(say("init.whenAdmitted"))) === undefined) throw new UserError(say("init.noChannels"));
  }
}
