import { writeFileSync } from "node:fs";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { bundleOf } from "../snapshot/bundle.ts";
import { messageOf } from "../system/log.ts";
import { print } from "./process.ts";
import { openWhole, type SourceOptions } from "./snapshot-source.ts";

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
    throw new UserError(say("bundle.unwritable", { file, detail: messageOf(error) }));
  }
  print(say("bundle.written", { file }), say("bundle.holds"));
}
