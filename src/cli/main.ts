import { Command, Option } from "commander";
import { NODE_SUITS } from "#bin/launch.js";
import { rawEnvironment } from "../config/environment.ts";
import { say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import type { BundleOptions } from "./bundle.ts";
import type { DoctorOptions } from "./doctor.ts";
import { inWords, print } from "./process.ts";
import type { RbacOptions } from "./rbac.ts";
import type { SandboxOptions } from "./sandbox.ts";
import type { SourceOptions } from "./snapshot-source.ts";
import type { StartOptions } from "./start.ts";
import type { WhyOptions } from "./why-pending.ts";

// Each command is imported when it is used: the libraries take a second to load, and some fail on an old Node.
function requireModernNode(): void {
  if (!NODE_SUITS) throw new UserError(say("cli.oldNode", { version: process.version }));
}

async function start(options: StartOptions): Promise<void> {
  requireModernNode();
  await (await import("./start.ts")).start(options);
}

async function sandbox(options: SandboxOptions): Promise<void> {
  process.exitCode = await (await import("./sandbox.ts")).sandbox(options);
}

const config = (): Option => new Option("--config <file>", inWords(say("cli.config"))).default("gpubot.yaml");
const role = (): Option =>
  new Option("--role <role>", inWords(say("cli.role"))).choices(["all", "gateway", "worker"]).default("all");
const tour = (): Option => new Option("--tour", inWords(say("cli.tour")));
const slack = (): Option => new Option("--slack", inWords(say("cli.slack")));
const kubeconfig = (): Option => new Option("--kubeconfig <file>", inWords(say("cli.kubeconfig")));

const program = new Command("gpubot").description(inWords(say("cli.gpubot"))).showHelpAfterError();

/** A command that reads the cluster, or a dump of it. A dump can be read on an old Node too. */
function reading(name: string, namespace: Text): Command {
  return program
    .command(name)
    .option("-n, --namespace <name>", inWords(namespace))
    .option("--from <dump...>", inWords(say("cli.from")))
    .option("--at <time>", inWords(say("cli.at")))
    .hook("preAction", (command) => (command.getOptionValue("from") ? undefined : requireModernNode()));
}

program
  .command("init")
  .description(inWords(say("cli.init")))
  .addOption(config())
  .action(async (options: { config: string }) => {
    requireModernNode();
    await (await import("./init.ts")).init(options.config);
  });

program
  .command("rbac")
  .description(inWords(say("cli.rbac")))
  .option("--config <file>", inWords(say("cli.config")))
  .option("--setup", inWords(say("cli.rbacSetup")))
  .option("--doctor", inWords(say("cli.rbacDoctor")))
  .option("--no-policy", inWords(say("cli.noPolicy")))
  .action(async (options: RbacOptions) => (await import("./rbac.ts")).rbac(options));

program
  .command("start")
  .description(inWords(say("cli.start")))
  .addOption(config())
  .addOption(role())
  .action(start);

program
  .command("check")
  .description(inWords(say("cli.check")))
  .addOption(config())
  .action(async (options: { config: string }) => {
    requireModernNode();
    process.exitCode = await (await import("./check.ts")).check(options.config);
  });

for (const name of ["backup", "restore"] as const) {
  program
    .command(name)
    .description(inWords(say(`cli.${name}`)))
    .argument("<file>")
    .addOption(config())
    .action(async (file: string, options: { config: string }) => {
      requireModernNode();
      await (await import("./backup.ts"))[name](file, options.config);
    });
}

program
  .command("sandbox")
  .description(inWords(say("cli.sandbox")))
  .addOption(tour())
  .addOption(slack())
  .addOption(kubeconfig())
  .action(sandbox);

reading("why-pending", say("cli.namespace"))
  .description(inWords(say("cli.why")))
  .argument("[KIND/NAME]", inWords(say("cli.target")))
  .option("--logs <dir>", inWords(say("cli.logs")))
  .option("--json", inWords(say("cli.json")))
  .action(async (target: string | undefined, options: WhyOptions) => {
    await (await import("./why-pending.ts")).whyPending(target, options);
  });

reading("who", say("cli.ownNamespace"))
  .description(inWords(say("cli.who")))
  .action(async (options: SourceOptions) => {
    process.exitCode = await (await import("./who.ts")).who(options);
  });

reading("doctor", say("cli.ownNamespace"))
  .description(inWords(say("cli.doctor")))
  .option("--config <file>", inWords(say("cli.doctorConfig")))
  .option("--json", inWords(say("cli.json")))
  .action(async (options: DoctorOptions) => {
    process.exitCode = await (await import("./doctor.ts")).doctor(options);
  });

reading("bundle", say("cli.ownNamespace"))
  .description(inWords(say("cli.bundle")))
  .option("-o, --output <file>", inWords(say("cli.output")))
  .action(async (options: BundleOptions) => {
    await (await import("./bundle.ts")).bundle(options);
  });

program
  .command("npm-start", { hidden: true })
  .addOption(config())
  .addOption(role())
  .addOption(tour())
  .addOption(slack())
  .addOption(kubeconfig())
  .action(async (options: StartOptions & SandboxOptions) => {
    if (options.tour || options.slack) return sandbox(options);
    if (["DISCORD_TOKEN", "SLACK_BOT_TOKEN"].some((name) => rawEnvironment()[name])) return start(options);
    print(say("cli.noToken"));
    return sandbox(options);
  });

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", () => undefined);
try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  for (const reason of error.reasons) console.error(inWords(reason));
  process.exitCode = 1;
}
// Idle sockets and libraries' timers would keep the process a while longer.
process.stdout.write("", () => process.exit());
