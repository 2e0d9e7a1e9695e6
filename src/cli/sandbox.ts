import { join } from "node:path";
import { NODE_SUITS, ROOT } from "#bin/launch.js";
import { CONTROL_PLANE_EXISTS, ensurePrograms, SANDBOX_PROGRAMS } from "#bin/programs.js";
import { addressIn } from "../config/environment.ts";
import { code, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { loginLine } from "../sandbox/login-line.ts";
import { interrupted, print } from "./process.ts";
import { whyPending } from "./why-pending.ts";

export interface SandboxOptions {
  readonly tour?: boolean;
  readonly slack?: boolean;
  readonly kubeconfig?: string;
}

// The sandbox uses short timings, so that a switch shows its effect at once.
const BRISK = {
  logRefresh: "3s",
  sweep: "3s",
  outageAfter: "6s",
  faultAfter: "12s",
  recoveryAfter: "5s",
  nodeLost: "5s",
};

/** Returns the exit code. */
export async function sandbox({ tour, slack, kubeconfig }: SandboxOptions): Promise<number> {
  if (tour && kubeconfig) throw new UserError(say("sandbox.tourIsSimulated"));
  const missing = [...(NODE_SUITS ? [] : ["node"]), ...ensurePrograms(kubeconfig ? ["valkey"] : SANDBOX_PROGRAMS)];
  if (missing.length > 0) {
    await showSample(missing);
    return tour ? 1 : 0;
  }
  const stopped = interrupted();
  print(say(kubeconfig ? "sandbox.startingReal" : "sandbox.starting", { service: slack ? "Slack" : "Discord" }));
  const { Sandbox } = await import("../sandbox/sandbox.ts");
  await using box = new Sandbox();
  const play = async (): Promise<number> => {
    await box.start({
      service: slack ? "slack" : "discord",
      kubeconfig,
      api: !tour && (addressIn("GPUBOT_SANDBOX_API_LISTEN") ?? true),
      operator: !tour,
      volumes: !tour && !kubeconfig,
      timing: tour ? { outageAfter: "5s", recoveryAfter: "1s", logRefresh: "2s" } : BRISK,
      pace: tour ? undefined : { nodeLease: 12, leaderLease: 6 },
    });
    await box.startBot();
    if (tour) {
      await (await import("../sandbox/tour.ts")).playTour(box);
      print("", say("sandbox.toured"));
      return 0;
    }
    const url = await (await import("../sandbox/page-server.ts")).servePage(box);
    print("", say("sandbox.open"), "", `    ${url}`, "");
    if (box.apiUrl) print(say("sandbox.login"), "", `    ${loginLine(box.apiUrl)}`, "");
    print(say("sandbox.stop"));
    return stopped.then(() => 0);
  };
  return await Promise.race([play(), stopped.then(() => (tour ? 1 : 0))]);
}

async function showSample(missing: readonly string[]): Promise<void> {
  print(say("sandbox.missing", { programs: missing.map(code) }), "");
  await whyPending("job/matmul", { namespace: "group-a", from: [join(ROOT, "src", "sandbox", "sample-cluster.yaml")] });
  const conda = process.platform === "darwin" ? "sandbox.getOnMac" : "sandbox.getOnLinux";
  print("", say(process.platform === "win32" ? "sandbox.getWsl" : CONTROL_PLANE_EXISTS ? conda : "sandbox.getLinux"));
}
