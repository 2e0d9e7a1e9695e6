import { execFile } from "node:child_process";
import { generateKeyPairSync, randomBytes } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { stringify } from "yaml";
import { z } from "zod";
import type { Program } from "#bin/programs.js";
import { Api } from "../../kubernetes/api.ts";
import { Credentials } from "../../kubernetes/credentials.ts";
import { probe } from "../../kubernetes/health.ts";
import { Loop } from "../../system/loop.ts";
import { freePort, LOOPBACK, programPath } from "../net.ts";
import { Service } from "../service.ts";

const flags = (values: Record<string, string | number | boolean>): string[] =>
  Object.entries(values).map(([name, value]) => `--${name}=${value}`);

/** How long Leases last, in seconds. Every other delay of the control plane follows from these. */
export interface Pace {
  readonly nodeLease: number;
  readonly leaderLease: number;
}

/**
 * The API server translates an exec whose input can be closed into SPDY, which simulated nodes do not speak. Returns the
 * flags that stop it, if this version has them.
 */
export async function untranslatedExec(): Promise<string[]> {
  const gate = "TranslateStreamCloseWebsocketRequests";
  const { stdout } = await promisify(execFile)(programPath("kube-apiserver"), ["--help"]);
  return stdout.includes(gate) ? flags({ "feature-gates": `${gate}=false` }) : [];
}

/** Runs a real etcd, API server, scheduler and controller manager on loopback, with throwaway credentials. */
export class ControlPlane {
  readonly etcd: Service;
  readonly apiServer: Service;
  readonly scheduler: Service;
  readonly controllers: Service;
  readonly adminKubeconfig: string;
  /** The API server's own certificate and key. It accepts any certificate from a kubelet, so the nodes borrow these. */
  readonly tls: { readonly cert: string; readonly key: string };
  readonly admin: Api;
  private readonly folder: string;
  private readonly port: number;

  private keeper: Loop | undefined;

  /** Without a `pace`, nothing elects a leader and nothing notices a silent node. */
  static async create(
    folder: string,
    pace?: Pace,
    eventLifetime = "1h",
    apiFlags: readonly string[] = [],
  ): Promise<ControlPlane> {
    return new ControlPlane(folder, await freePort(), eventLifetime, apiFlags, pace);
  }

  private constructor(folder: string, port: number, eventLifetime: string, apiFlags: readonly string[], pace?: Pace) {
    this.folder = folder;
    this.port = port;
    this.tls = { cert: join(folder, "certs", "apiserver.crt"), key: join(folder, "certs", "apiserver.key") };
    const token = randomBytes(24).toString("hex");
    writeFileSync(join(folder, "tokens.csv"), `${token},admin,admin,system:masters\n`);
    writeFileSync(
      join(folder, "accounts.key"),
      generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "sec1", format: "pem" }),
    );
    this.adminKubeconfig = this.writeKubeconfig("admin", token);
    this.admin = new Api(Credentials.fromFile(this.adminKubeconfig));

    const service = (name: Program, args: string[], sockets?: string[]): Service =>
      new Service({
        name,
        folder,
        program: programPath(name),
        args,
        sockets,
        env: { ETCD_UNSUPPORTED_ARCH: process.arch === "arm64" ? "arm64" : undefined },
      });
    // etcd has no credentials, so it gets no port: its sockets are files in the sandbox's private folder.
    const etcdSocket = "unix://etcd:1";
    this.etcd = service(
      "etcd",
      flags({
        "data-dir": "etcd",
        "unsafe-no-fsync": true,
        "listen-client-urls": etcdSocket,
        "advertise-client-urls": etcdSocket,
        "listen-peer-urls": "unix://etcd:2",
      }),
      ["etcd:1", "etcd:2"],
    );
    this.apiServer = service(
      "kube-apiserver",
      flags({
        "etcd-servers": etcdSocket,
        "bind-address": LOOPBACK,
        "advertise-address": LOOPBACK,
        "secure-port": port,
        "cert-dir": "certs",
        "endpoint-reconciler-type": "none",
        "token-auth-file": "tokens.csv",
        "authorization-mode": "RBAC",
        "allow-privileged": true,
        "event-ttl": eventLifetime,
        "service-account-key-file": "accounts.key",
        "service-account-signing-key-file": "accounts.key",
        "service-account-issuer": "https://sandbox.invalid",
        "service-cluster-ip-range": "127.99.0.0/16",
        "kubelet-preferred-address-types": "InternalIP",
        "disable-admission-plugins": "TaintNodesByCondition",
      }).concat(apiFlags),
    );
    const client = {
      kubeconfig: this.adminKubeconfig,
      "leader-elect": pace !== undefined,
      ...(pace && {
        "leader-elect-lease-duration": `${pace.leaderLease}s`,
        "leader-elect-renew-deadline": `${(pace.leaderLease * 2) / 3}s`,
        "leader-elect-retry-period": `${pace.leaderLease / 8}s`,
      }),
      "secure-port": 0,
      "kube-api-qps": 500,
      "kube-api-burst": 1000,
    };
    this.scheduler = service("kube-scheduler", flags(client));
    this.controllers = service(
      "kube-controller-manager",
      flags({
        ...client,
        "service-account-private-key-file": "accounts.key",
        "flex-volume-plugin-dir": "volumes",
        controllers: pace ? "*" : "*,-node-lifecycle-controller,-taint-eviction-controller",
        ...(pace && {
          "node-monitor-grace-period": `${pace.nodeLease * 1.25}s`,
          "node-monitor-period": `${pace.nodeLease / 8}s`,
        }),
      }),
    );
  }

  async start(): Promise<void> {
    this.etcd.start();
    await this.etcd.until(() => existsSync(join(this.folder, "etcd:1")));
    await this.startApiServer();
    // A component that loses its Lease exits, and a real cluster starts it again. One that was killed stays down.
    const revive = async (): Promise<void> => {
      for (const service of [this.scheduler, this.controllers])
        if (service.exitCode !== null && this.apiServer.running) service.start();
    };
    this.keeper = new Loop(500, revive, () => undefined);
    await this.controllers.until(() => this.admin.text("/api/v1/namespaces/default/serviceaccounts/default"));
  }

  async startApiServer(): Promise<void> {
    await this.apiServer.start().until(async () => (await probe(this.admin)).state === "up");
    // They are restarted, since they can take a minute to find a restarted API server by themselves.
    for (const service of [this.scheduler, this.controllers]) {
      await service.kill();
      service.start();
    }
  }

  /** Returns a kubeconfig that acts as a service account. */
  async kubeconfigFor(namespace: string, account: string): Promise<string> {
    const { status } = await this.admin.json(
      z.object({ status: z.object({ token: z.string() }) }),
      `/api/v1/namespaces/${namespace}/serviceaccounts/${account}/token`,
      { method: "POST", body: { spec: { expirationSeconds: 30 * 86_400 } } },
    );
    return this.writeKubeconfig(`${namespace}-${account}`, status.token, namespace);
  }

  async stop(): Promise<void> {
    await this.keeper?.stop();
    this.admin.disconnect();
    await Promise.all([this.controllers, this.scheduler, this.apiServer, this.etcd].map((service) => service.kill()));
  }

  private writeKubeconfig(name: string, token: string, namespace?: string): string {
    const file = join(this.folder, `${name}.kubeconfig`);
    const config = {
      apiVersion: "v1",
      kind: "Config",
      "current-context": name,
      clusters: [
        { name, cluster: { server: `https://${LOOPBACK}:${this.port}`, "certificate-authority": this.tls.cert } },
      ],
      users: [{ name, user: { token } }],
      contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    };
    writeFileSync(file, stringify(config));
    return file;
  }
}
