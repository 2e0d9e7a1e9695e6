import { cpSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "#bin/launch.js";
import { programPath } from "../../src/sandbox/net.ts";
import { copySources, untilUp } from "../deploy/tools.ts";
import { watchChatLibraries } from "./chat-libraries.ts";
import { launch, scratchFolder } from "./cli.ts";

/** Makes a fresh checkout, and returns the README's steps for this service that follow `npm ci`, with a shell for them. */
export function followReadme(service, adminKubeconfig, variables) {
  const readme = readFileSync(join(ROOT, "README.md"), "utf8");
  const [, block] = /```sh\n([^]*?)\n```/.exec(readme.split(`## With your own ${service}`)[1]);
  const [install, ...steps] = block.split("\n").map((line) => line.replace(/ +#.*/, ""));
  const cwd = scratchFolder();
  copySources(cwd);
  // This checkout's packages stand in for the first step, which would download them. npm start must find them fresh.
  expect(install).toBe("npm ci");
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  utimesSync(join(cwd, "package-lock.json"), 0, 0);
  const PATH = [process.execPath, programPath("kubectl"), programPath("valkey")].map(dirname).concat(process.env.PATH);
  const npm = { npm_config_offline: "true", npm_config_update_notifier: "false" };
  const libraries = watchChatLibraries();
  const env = { PATH: PATH.join(":"), ...variables, ...npm, ...libraries.env };
  // The administrator's kubeconfig is where kubectl looks by default, and the bot must not come to use it.
  cpSync(adminKubeconfig, join(cwd, ".kube", "config"));
  const shell = (line, options) => launch("sh", ["-ec", line], { cwd, env, ...options });

  async function startBot(line) {
    const bot = shell(line, { detached: true });
    // A terminal's Ctrl-C reaches npm and everything under it.
    const interrupt = () => bot.child.stdout.readable && process.kill(-Number(bot.child.pid), "SIGINT");
    onTestFinished(() => void interrupt());
    await untilUp(bot, () => bot.stdout.includes('"ready"'));
    return { bot, interrupt };
  }
  return { steps, cwd, shell, startBot, libraries };
}
