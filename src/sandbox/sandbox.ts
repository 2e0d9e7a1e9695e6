import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stringify } from "yaml";
import { ROOT } from "#bin/launch.js";
import type { Address, Timing } from "../config/schema.ts";
import { loadSettings } from "../config/settings.ts";
import { Credentials } from "../kubernetes/credentials.ts";
import type { ChatStandIn } from "./chat.ts";
import { ControlPlane, untranslatedExec, type Pace } from "./cluster/control-plane.ts";
import { Kubelet } from "./cluster/kubelet.ts";
import { startProvisioner } from "./cluster/provisioner.ts";
import { seedAccount, seedNamespace, seedRuntimeClass } from "./cluster/seed.ts";
import { TrainingOperator } from "./cluster/training-operator.ts";
import { GROUPS, layoutFor, NODES, type SandboxGroup, settingsFor, slackSettingsFor } from "./course.ts";
import { DiscordStandIn } from "./discord/stand-in.ts";
import { freePort, LOOPBACK, programPath } from "./net.ts";
import { Service } from "./service.ts";
import { SlackStandIn } from "./slack/stand-in.ts";

export interface SandboxPlan {
  /** The chat service that is stood in for; Discord by default. */
  readonly service?: ChatStandIn["service"];
  /** A real cluster, in place of the local one. The namespace of its context is the one group. */
  readonly kubeconfig?: string;
  readonly groups?: readonly SandboxGroup[];
  readonly pace?: Pace;
  /** How long the API server keeps an event; an hour by default. */
  readonly eventLifetime?: string;
  /** If true, the cluster has no account for the bot yet, and the environment has the administrator's. */
  readonly bare?: boolean;
  /** Joins nodes to the local cluster, in place of the simulated ones. */
  readonly joinNodes?: (plane: ControlPlane) => Promise<void>;
  /** If true, the cluster knows PyTorchJobs. */
  readonly operator?: boolean;
  /** If true, the cluster has a simulated file server, and every group a volume on it. */
  readonly volumes?: boolean;
  /** Where the bot serves its HTTP API. `true` picks a free port on loopback. */
  readonly api?: boolean | Address;
  /** Further keys for the settings. */
  readonly settings?: object;
  readonly timing?: Partial<Record<keyof Timing, string>>;
}

/** Everything that the bot needs, on loopback and in one private folder. Disposing of it leaves nothing behind. */
export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), "gpubot-"));
  readonly settingsFile = join(this.folder, "gpubot.yaml");
  readonly cleanup = new AsyncDisposableStack();
  private started: { chat: ChatStandIn; valkey: Service; environment: Record<string, string> } | undefined;
  /** This is undefined unless the nodes are simulated. */
  local: { readonly plane: ControlPlane; readonly kubelet: Kubelet } | undefined;
  operator: TrainingOperator | undefined;
  apiUrl: string | undefined;
  private bots = 0;

  constructor() {
    this.cleanup.defer(() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 }));
  }

  get chat(): ChatStandIn {
    return this.parts.chat;
  }

  get discord(): DiscordStandIn {
    if (this.chat instanceof DiscordStandIn) return this.chat;
    throw new Error("the sandbox has no Discord");
  }

  get slack(): SlackStandIn {
    if (this.chat instanceof SlackStandIn) return this.chat;
    throw new Error("the sandbox has no Slack");
  }

  get valkey(): Service {
    return this.parts.valkey;
  }

  /** The environment that the bot gets in place of this process's own. */
  get environment(): Readonly<Record<string, string>> {
    return this.parts.environment;
  }

  private get parts(): NonNullable<typeof this.started> {
    if (!this.started) throw new Error("the sandbox has not started");
    return this.started;
  }

  async start(plan: SandboxPlan = {}): Promise<void> {
    const { kubeconfig, groups: planned = GROUPS, settings, timing } = plan;
    const groups = kubeconfig ? [{ name: Credentials.fromFile(kubeconfig).namespace }] : planned;
    const chat = new (plan.service === "slack" ? SlackStandIn : DiscordStandIn)(layoutFor(groups));
    this.cleanup.defer(() => chat.stop());
    await chat.start();
    const course =
      chat.service === "slack" ? slackSettingsFor(groups, timing) : settingsFor(chat.guild.id, groups, timing);
    const storage = plan.volumes ? { size: "100Gi" } : undefined;
    const at = plan.api === true ? { host: LOOPBACK, port: await freePort() } : plan.api;
    const api = at ? { listen: `${at.host}:${at.port}`, url: `http://${LOOPBACK}:${at.port}`, tls: "none" } : undefined;
    this.apiUrl = api?.url;
    writeFileSync(this.settingsFile, stringify({ ...course, storage, api, ...settings }));
    // A real kubeconfig may call a helper that finds its login in the user's home.
    const access: Record<string, string> = kubeconfig
      ? { KUBECONFIG: resolve(kubeconfig), HOME: homedir() }
      : { KUBECONFIG: await this.startCluster(groups, plan) };

    const [port, password] = [await freePort(), randomBytes(16).toString("hex")];
    writeFileSync(
      join(this.folder, "valkey.conf"),
      `bind ${LOOPBACK}\nport ${port}\nrequirepass ${password}\nappendonly yes\nappendfsync always\n`,
    );
    const valkey = this.adopt(
      new Service({ name: "valkey", folder: this.folder, program: programPath("valkey"), args: ["./valkey.conf"] }),
    );
    await valkey.start().until(() => valkey.output.includes("Ready to accept"));

    const environment = {
      ...chat.environment,
      REDIS_URL: `redis://:${password}@${LOOPBACK}:${port}`,
      ...access,
    };
    this.started = { chat, valkey, environment };
  }

  /** Starts the unmodified `gpubot start` in a process of its own, and waits until it is at work. */
  async startBot(role = "all", overrides: NodeJS.ProcessEnv = {}): Promise<Service> {
    const args = [join(ROOT, "bin", "gpubot.js"), "start", "--config", this.settingsFile, "--role", role];
    const env = { ...this.environment, ...overrides };
    const bot = this.adopt(
      new Service({ name: `bot-${++this.bots}`, folder: this.folder, program: process.execPath, args, env }),
    );
    await bot.start().until(() => bot.output.includes(role === "worker" ? '"worker started"' : '"ready"'));
    return bot;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.cleanup.disposeAsync();
  }

  private adopt(service: Service): Service {
    return this.cleanup.adopt(service, () => service.kill());
  }

  /** Returns the kubeconfig for the bot. */
  private async startCluster(
    groups: readonly SandboxGroup[],
    { pace, eventLifetime, joinNodes, bare, operator, volumes }: SandboxPlan,
  ): Promise<string> {
    const apiFlags = joinNodes ? [] : await untranslatedExec();
    const plane = this.cleanup.adopt(await ControlPlane.create(this.folder, pace, eventLifetime, apiFlags), (started) =>
      started.stop(),
    );
    await plane.start();
    await seedRuntimeClass(plane.admin);
    if (volumes) this.cleanup.use(await startProvisioner(plane));
    await (joinNodes ? joinNodes(plane) : this.simulateNodes(plane, pace));
    await Promise.all(groups.map(({ name, podSecurity }) => seedNamespace(plane.admin, name, podSecurity)));
    const namespaces = groups.slice(0, NODES.length).map(({ name }) => name);
    if (operator) await (this.operator = new TrainingOperator(plane.admin, namespaces)).install();
    if (bare) return plane.adminKubeconfig;
    await seedAccount(plane.admin, loadSettings(this.settingsFile));
    return plane.kubeconfigFor("gpubot", "gpubot");
  }

  private async simulateNodes(plane: ControlPlane, pace?: Pace): Promise<void> {
    const kubelet = this.cleanup.adopt(new Kubelet(plane, pace?.nodeLease), (started) => started.stop());
    this.local = { plane, kubelet };
    for (const { name, gpus, model } of NODES) await kubelet.addNode(name, gpus, model);
  }
}
