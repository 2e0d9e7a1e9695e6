import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { quote } from "shlex";
import { ROOT } from "#bin/launch.js";
import { type DiscordAccess, isBadToken } from "../chat/discord/rest.ts";
import { identify, inviteLink, ServerApi } from "../chat/discord/server.ts";
import { loadEnvironment } from "../config/environment.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { type Language, languageOf, plainWords } from "../locales/wording.ts";
import { messageOf } from "../system/log.ts";
import { decodeText } from "../util/text-file.ts";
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
  const setup = await questions.yes(say("init.setup"), true);
  const features = await questions.yes(say("init.features"), false);

  print("", say("init.invite"), "", `    ${inviteLink(bot, { setup, threads: features })}`, "");
  const guild = await askForServer(questions, access);
  const staff = await askForStaffChannel(questions, new ServerApi(access, guild), language);
  const schema = shortestPath(dirname(file), "gpubot.schema.json");
  const lines = [
    `# yaml-language-server: $schema=${schema}`,
    `guild: "${guild}"`,
    `language: ${language}`,
    `timezone: ${new Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC"}`,
    `staff: { channel: "${staff}" }`,
    `features: [${features ? "dev, exec, apply" : ""}]`,
    ...(setup ? ["setup: { gpus: 1, cpu: 8, memory: 16Gi, pods: 20, podSecurity: baseline }"] : []),
    "groups: []",
  ];
  writeFileSync(file, `${lines.join("\n")}\n`, { flag: "wx" });
  if (!/^KUBECONFIG=/m.test(dotEnv())) setInDotEnv("KUBECONFIG", KUBECONFIG);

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
