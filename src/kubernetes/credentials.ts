import { X509Certificate } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { messageOf } from "../system/log.ts";
import { within } from "../system/time.ts";
import { SECOND } from "../util/duration.ts";
import { memoize } from "../util/memoize.ts";
import { decodeText } from "../util/text-file.ts";
import { KubeConfig } from "./client-node.ts";

const PLUGIN_TIMEOUT = 15 * SECOND;

/** The kubeconfig's plugin or files give no credentials, so no request can be sent. */
export class NoCredentials extends UserError {
  readonly detail: string;

  constructor(detail: string) {
    super(say("kubeconfig.noCredentials", { detail }));
    this.detail = detail;
  }
}

/** The bot's credentials for one API server. */
export class Credentials {
  private readonly load: () => KubeConfig;
  private config: KubeConfig;
  private pending: Promise<RequestOptions> | undefined;

  private constructor(load: () => KubeConfig) {
    this.load = load;
    this.config = load();
  }

  static fromFile(file: string): Credentials {
    return new Credentials(() => readFiles([file]));
  }

  /** Chooses credentials as kubectl does, but with no fallback to an unauthenticated local port. */
  static fromEnvironment(kubeconfig: string | undefined): Credentials {
    const usual = join(homedir(), ".kube", "config");
    const listed = kubeconfig?.split(delimiter).filter(Boolean) ?? [];
    const present = [...listed, ...(listed.length > 0 ? [] : [usual])].filter((file) => existsSync(file));
    if (present.length > 0 || listed.length > 0)
      return new Credentials(() => readFiles(present.length > 0 ? present : listed));
    if (!process.env["KUBERNETES_SERVICE_HOST"]) throw new UserError(say("kubeconfig.none", { file: usual }));
    return new Credentials(() => {
      const config = new KubeConfig();
      config.loadFromCluster();
      return config;
    });
  }

  get server(): string {
    return this.config.getCurrentCluster()?.server.replace(/\/$/, "") ?? "";
  }

  get namespace(): string {
    return this.config.getContextObject(this.config.getCurrentContext())?.namespace ?? "default";
  }

  get usesProxy(): boolean {
    return Boolean(this.config.getCurrentCluster()?.proxyUrl);
  }

  /**
   * When a token or client certificate that is written into the kubeconfig expires. Other credentials renew themselves.
   */
  get expiresAt(): number | undefined {
    return expiryOf(this.config) || undefined;
  }

  /** Callers share one run of a plugin, so that one that waits for a login is not started again and again. */
  async requestOptions(): Promise<RequestOptions> {
    const pending = (this.pending ??= optionsOf(this.config).finally(() => {
      if (this.pending === pending) this.pending = undefined;
    }));
    const options = await within(PLUGIN_TIMEOUT, pending);
    if (!options) throw new NoCredentials(`the plugin gave none within ${PLUGIN_TIMEOUT / SECOND} s`);
    return options;
  }

  /** Picks up a renewed token without a restart. */
  reload(): void {
    try {
      const config = this.load();
      // The old config is kept while a slow plugin runs, since the plugin's token will be cached there.
      if (this.pending && isDeepStrictEqual(config.getCurrentUser(), this.config.getCurrentUser())) return;
      this.config = config;
      this.pending = undefined;
    } catch {
      // The file may be half written. The old credentials serve until the next try.
    }
  }
}

async function optionsOf(config: KubeConfig): Promise<RequestOptions> {
  const options: RequestOptions = { headers: {} };
  try {
    await config.applyToHTTPSOptions(options);
    return options;
  } catch (error) {
    // A JSON error quotes the plugin's output, which may be a token.
    const words = error instanceof SyntaxError ? "it printed no JSON" : messageOf(error).replaceAll(/\s+/g, " ").trim();
    const plugin = execUser.safeParse(config.getCurrentUser()).data?.exec.command;
    throw new NoCredentials([plugin, words].filter(Boolean).join(": ").slice(0, 300));
  }
}

const execUser = z.object({ exec: z.object({ command: z.string() }) });
const claims = z.object({ exp: z.number() });

const expiryOf = memoize((config: KubeConfig): number => {
  const { token, certData, certFile } = config.getCurrentUser() ?? {};
  try {
    if (token)
      return claims.parse(JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString())).exp * 1000;
    return Date.parse(
      new X509Certificate(certFile ? readFileSync(certFile) : Buffer.from(certData ?? "", "base64")).validTo,
    );
  } catch {
    return 0;
  }
});

function readFiles(files: readonly string[]): KubeConfig {
  const merged = new KubeConfig();
  for (const file of files) {
    const config = new KubeConfig();
    try {
      config.loadFromString(decodeText(readFileSync(file)));
    } catch (error) {
      // A YAML error goes on to quote the file, tokens and all.
      throw new UserError(say("kubeconfig.unreadable", { file, detail: messageOf(error).split("\n")[0] ?? "" }));
    }
    config.makePathsAbsolute(dirname(file));
    // As with kubectl, the first file to give a name or a current context wins.
    merged.clusters.push(...config.clusters);
    merged.users.push(...config.users);
    merged.contexts.push(...config.contexts);
    merged.currentContext ||= config.currentContext;
  }
  if (!URL.canParse(merged.getCurrentCluster()?.server ?? "")) {
    throw new UserError(say("kubeconfig.noContext", { file: files.join(delimiter) }));
  }
  return merged;
}
