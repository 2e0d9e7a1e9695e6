import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { quote } from "shlex";
import { stringify } from "yaml";
import { ROOT } from "#bin/launch.js";
import { type DiscordAccess, isBadToken } from "../chat/discord/rest.ts";
import { identify, inviteLink, ServerApi } from "../chat/discord/server.ts";
import { loadEnvironment } from "../config/environment.ts";
import { FEATURES } from "../domain/group.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { type Language, languageOf, plainWords } from "../locales/wording.ts";
import { messageOf } from "../system/log.ts";
import { decodeText } from "../util/text-file.ts";
import { askForKind, askForRules, quotaFor } from "./init-rules.ts";
import { inWords, print, terminal } from "./process.ts";
import { Questions } from "./questions.ts";

const KUBECONFIG = "gpubot.kubeconfig";
const STAFF_CHANNEL = "gpu-staff";

/** Asks what the settings need, and writes them and `.env`. It never replaces settings that exist. */
export async function init(file: string): Promise<void> {
  if (existsSync(file)) throw new UserError(say("init.exists", { file }));
  using questions = new Questions();
  const { access, bot } = await askForToken(questions);
  const usual = terminal().language;
  const language = await questions.until(say("init.language", { usual }), (answer) =>
    answer ? languageOf(answer) : usual,
  );
  // Piped answers go by their position, so a script is asked this after the questions that it may already answer.
  let kind = process.stdin.isTTY ? await askForKind(questions) : undefined;
  const setup = await questions.yes(say("init.setup"), true);
  const features = await questions.yes(say(kind === "lab" ? "init.features.lab" : "init.features"), kind === "lab");

  print("", say("init.invite"), "", `    ${inviteLink(bot, { setup, threads: features })}`, "");
  const guild = await askForServer(questions, access);
  const staff = await askForStaffChannel(questions, new ServerApi(access, guild), language);
  kind ??= await askForKind(questions);
  const chosen = {
    features: features ? FEATURES : [],
    setup: setup ? quotaFor("course") : undefined,
    ...(kind && (await askForRules(questions, kind, setup))),
  };
  const schema = shortestPath(dirname(file), "gpubot.schema.json");
  const lines = [
    `# yaml-language-server: $schema=${schema}`,
    `guild: "${guild}"`,
    `language: ${language}`,
    `timezone: ${new Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC"}`,
    `staff: { channel: "${staff}" }`,
    ...Object.entries(chosen).flatMap(([key, value]) => (value ? `${key}: ${onOneLine(value)}` : [])),
    "groups: []",
  ];
  writeFileSync(file, `${lines.join("\n")}\n`, { flag: "wx" });
  if (!/^KUBECONFIG=/m.test(dotEnv())) setInDotEnv("KUBECONFIG", KUBECONFIG);
  // Without a key of their own, saved secrets would be lost with the next reset of the bot's token.
  if (!loadEnvironment().GPUBOT_SECRET_KEY) setInDotEnv("GPUBOT_SECRET_KEY", randomBytes(32).toString("base64url"));

  const gpubot = process.env["npm_command"] ? "npx gpubot" : "gpubot";
  const config = file === "gpubot.yaml" ? "" : ` --config ${quote(file)}`;
  const script = quote(shortestPath(".", "make-kubeconfig.sh"));
  const next = [
    `${gpubot} rbac${config} | kubectl apply -f -`,
    `sh ${script} > ${KUBECONFIG}`,
    `${gpubot} check${config}`,
    `${gpubot} start${config}`,
  ];
  print(
    "",
    say("init.written", { file }),
    "",
    ...next.map((line) => `    ${line}`),
    "",
    say(setup ? "init.thenRoster" : "init.thenGroups", { file }),
  );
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

const onOneLine = (value: object): string => stringify(value, { collectionStyle: "flow", lineWidth: 0 }).trim();

/** To one of the files that come with the program. */
function shortestPath(from: string, name: string): string {
  const file = join(ROOT, "deploy", name);
  return relative(from, file).startsWith("..") ? file : relative(from, file);
}

const dotEnv = (): string => (existsSync(".env") ? decodeText(readFileSync(".env")) : "");

/** Its other lines are kept. */
function setInDotEnv(name: string, value: string): void {
  const others = dotEnv()
    .split("\n")
    .filter((line) => line.trim() && !line.startsWith(`${name}=`));
  writeFileSync(".env", `${[...others, `${name}=${value}`].join("\n")}\n`, { mode: 0o600 });
  chmodSync(".env", 0o600);
}
