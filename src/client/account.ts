import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { say } from "../locales/phrase.ts";
import { Connection } from "./connection.ts";
import { codeOf, Failure } from "./failure.ts";

const account = z.object({ url: z.string(), token: z.string() });
export type Account = z.infer<typeof account>;

const { XDG_CONFIG_HOME, APPDATA, GPUBOT_URL, GPUBOT_TOKEN } = process.env;
const FILE = join(XDG_CONFIG_HOME || APPDATA || join(homedir(), ".config"), "gpubot", "login.json");

export function savedAccount(): Account | undefined {
  if (!existsSync(FILE)) return undefined;
  try {
    return account.parse(JSON.parse(readFileSync(FILE, "utf8")));
  } catch {
    throw new Failure(say("client.badLogin", { file: FILE }));
  }
}

export function saveAccount(saved: Account): void {
  const draft = `${FILE}.${process.pid}`;
  try {
    mkdirSync(dirname(FILE), { recursive: true, mode: 0o700 });
    writeFileSync(draft, JSON.stringify(saved), { mode: 0o600, flag: "wx" });
    renameSync(draft, FILE);
  } catch (error) {
    throw new Failure(say("client.login.notSaved", { file: FILE, detail: codeOf(error) }));
  }
}

export const forgetAccount = (): void => rmSync(FILE, { force: true });

/** The environment comes before the saved login, whose token goes to no other address than its own. */
export function connect(): Connection {
  const [url, token] = [GPUBOT_URL?.trim(), GPUBOT_TOKEN?.trim()];
  if (url && token) return new Connection(url, token);
  const saved = savedAccount();
  if (!saved || (url && new Connection(url).url !== saved.url)) throw new Failure(say("client.notLoggedIn"));
  return new Connection(saved.url, token || saved.token);
}
