import { terminalCard } from "../views/terminal.ts";
import { whoCard } from "../views/who.ts";
import { terminal } from "./process.ts";
import { openSource, type SourceOptions } from "./snapshot-source.ts";

/** Returns the exit code. */
export async function who(options: SourceOptions): Promise<number> {
  const { snapshot } = await openSource(options);
  console.log(terminalCard(whoCard(snapshot), terminal(snapshot.now)));
  return snapshot.isCurrent ? 0 : 1;
}
