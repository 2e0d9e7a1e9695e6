import { parseArgs } from "node:util";
import { Failure } from "./failure.ts";
import { filesCommands } from "./files/commands.ts";
import { followCommands } from "./follow/commands.ts";
import { shellCommands } from "./shell/commands.ts";
import { tell } from "./words.ts";

const [name, ...args] = process.argv.slice(2);
const command = [...followCommands, ...filesCommands, ...shellCommands].find((one) => one.name === name);
try {
  if (!command) throw new Failure(`gpu: ${name}?`);
  const cut = args.includes("--") ? args.indexOf("--") : args.length;
  const options = Object.entries(command.flags).map(
    ([flag, { type, short }]) =>
      [flag, { type: type === "flag" ? "boolean" : "string", ...(short && { short }) }] as const,
  );
  const { values, positionals } = parseArgs({
    args: args.slice(0, cut),
    options: Object.fromEntries(options),
    allowPositionals: true,
  });
  process.exitCode = await (await command.load())({ flags: values, positionals, rest: args.slice(cut + 1) });
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  await tell(...error.reasons);
  process.exitCode = 1;
}
