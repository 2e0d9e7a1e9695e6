import { optionalSettings } from "../config/settings.ts";
import { examine } from "../doctor/examine.ts";
import { doctorCard } from "../views/doctor.ts";
import { doctorJson } from "../views/doctor-json.ts";
import { terminalCard, terminalLine } from "../views/terminal.ts";
import { terminal } from "./process.ts";
import { openWhole, type SourceOptions } from "./snapshot-source.ts";

export interface DoctorOptions extends SourceOptions {
  readonly config?: string;
  readonly json?: boolean;
}

/** Returns the exit code: 1 if there is a fault. */
export async function doctor(options: DoctorOptions): Promise<number> {
  const { groups = [], sharedNamespace } = optionalSettings(options.config) ?? {};
  const { snapshot, readExtras } = await openWhole(options);
  const problems = examine({
    snapshot,
    extras: await readExtras(),
    groups,
    sharedNamespace,
    isJustListed: !options.from,
  });
  const screen = terminal(snapshot.now);
  console.log(
    options.json
      ? JSON.stringify(
          doctorJson(problems, (text) => terminalLine(text, { ...screen, colour: false })),
          undefined,
          2,
        )
      : terminalCard(doctorCard(problems, snapshot.moment), screen),
  );
  return Number(problems.some(({ severity }) => severity === "fault"));
}
