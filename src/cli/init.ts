import { randomBytes } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { quote } from "shlex";
import { stringify } from "yaml";
import { ROOT } from "#bin/launch.js";
import { loadEnvironment } from "../config/environment.ts";
import { FEATURES } from "../domain/group.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { languageOf } from "../locales/wording.ts";
import { dotEnv, setInDotEnv } from "./init-env.ts";
import { askForKind, askForRules, quotaFor } from "./init-rules.ts";
import { askForService } from "./init-service.ts";
import { print, terminal } from "./process.ts";
import { Questions } from "./questions.ts";

const KUBECONFIG = "gpubot.kubeconfig";

/** Asks what the settings need, and writes them and `.env`. It never replaces settings that exist. */
export async function init(file: string): Promise<void> {
  if (existsSync(file)) throw new UserError(say("init.exists", { file }));
  using questions = new Questions();
  const isSlack = (await askForService(questions)) === "slack";
  // Only the libraries of the chosen service are loaded.
  const install = isSlack
    ? (await import("./init-slack.ts")).slackInstaller(questions)
    : await (await import("./init-discord.ts")).discordInstaller(questions);
  const usual = terminal().language;
  const language = await questions.until(say("init.language", { usual }), (answer) =>
    answer ? languageOf(answer) : usual,
  );
  // Piped answers go by their position, so a script is asked this after the questions that it may already answer.
  let kind = process.stdin.isTTY ? await askForKind(questions) : undefined;
  const setup = await questions.yes(say(isSlack ? "slack.init.setup" : "init.setup"), true);
  const features = await questions.yes(say(kind === "lab" ? "init.features.lab" : "init.features"), kind === "lab");

  const { serverLine, staff } = await install({ language, setup, features });
  kind ??= await askForKind(questions);
  const chosen = {
    features: features ? FEATURES : [],
    setup: setup ? quotaFor("course") : undefined,
    ...(kind && (await askForRules(questions, kind, setup))),
  };
  const schema = shortestPath(dirname(file), "gpubot.schema.json");
  const lines = [
    `# yaml-language-server: $schema=${schema}`,
    serverLine,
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
    say(setup ? "init.thenRoster" : isSlack ? "slack.init.thenGroups" : "init.thenGroups", { file }),
  );
}

const onOneLine = (value: object): string => stringify(value, { collectionStyle: "flow", lineWidth: 0 }).trim();

/** To one of the files that come with the program. */
function shortestPath(from: string, name: string): string {
  const file = join(ROOT, "deploy", name);
  return relative(from, file).startsWith("..") ? file : relative(from, file);
}
