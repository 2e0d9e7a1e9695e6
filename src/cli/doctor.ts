import { existsSync, writeFileSync } from "node:fs";
import { accessFindings } from "../diagnosis/access.ts";
import { examine } from "../doctor/examine.ts";
import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { bundleOf } from "../model/bundle.ts";
import { messageOf } from "../support/log.ts";
import { doctorCard, doctorJson } from "../views/doctor.ts";
import { terminalCard, terminalLine } from "../views/terminal.ts";
import { loadSettings } from "../config/settings.ts";
import { print, terminal } from "./process.ts";
import { openSource, type Source, type SourceOptions } from "./snapshot-source.ts";

export interface DoctorOptions extends SourceOptions {
  readonly config?: string;
  readonly json?: boolean;
}

async function openWhole(options: SourceOptions): Promise<Source> {
  const source = await openSource(options);
  const { snapshot, contextNamespace } = source;
  const access = contextNamespace ? accessFindings(snapshot, options.namespace ?? contextNamespace) : [];
  if (access.length > 0) throw new Refusal(...access.map(({ summary }) => summary), say("doctor.needsCluster"));
  return source;
}

/** Returns the exit code: 1 if there is a fault. */
export async function doctor(options: DoctorOptions): Promise<number> {
  const file = options.config ?? (existsSync("gpubot.yaml") ? "gpubot.yaml" : undefined);
  const { groups = [], sharedNamespace } = file ? loadSettings(file) : {};
  const { snapshot, readExtras } = await openWhole(options);
  const ailments = examine({ snapshot, extras: await readExtras(), groups, sharedNamespace });
  const screen = terminal(snapshot.now);
  console.log(
    options.json
      ? JSON.stringify(
          doctorJson(ailments, (text) => terminalLine(text, { ...screen, colour: false })),
          undefined,
          2,
        )
      : terminalCard(doctorCard(ailments, snapshot.moment), screen),
  );
  return Number(ailments.some(({ severity }) => severity === "fault"));
}

export interface BundleOptions extends SourceOptions {
  readonly output?: string;
}

export async function bundle({ output, ...options }: BundleOptions): Promise<void> {
  const { snapshot, readExtras } = await openWhole(options);
  const text = bundleOf(snapshot, await readExtras());
  if (output === "-") return void process.stdout.write(text);
  const file = output ?? `gpubot-bundle-${new Date(snapshot.now).toISOString().replaceAll(/[-:]|\.\d+/g, "")}.json`;
  try {
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    throw new Refusal(say("bundle.unwritable", { file, detail: messageOf(error) }));
  }
  print(say("bundle.written", { file }), say("bundle.holds"));
}
