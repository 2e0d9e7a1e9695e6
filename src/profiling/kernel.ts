import { atMost, code, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { groupBy, unique } from "../util/collections.ts";
import { functionName, type Launch } from "./launch.ts";

export interface Choice {
  readonly name?: string;
  /** The chosen kernel's launch in each tool's output. */
  readonly launches: readonly (Launch | undefined)[];
  readonly oneOfSeveral: boolean;
}

/** Returns the kernel that the user named or, by default, the only one that every tool saw. */
export function chooseKernel(outputs: readonly (readonly Launch[])[], wanted: string | undefined): Choice {
  const shared = new Set(
    outputs
      .flatMap((launches) => [...groupBy(launches, ({ symbol }) => functionName(symbol))])
      .flatMap(([name, own]) => (own.length > 1 ? [name] : [])),
  );
  // Overloads and instances of a template differ only in their symbols.
  const nameOf = ({ symbol }: Launch): string => (shared.has(functionName(symbol)) ? symbol : functionName(symbol));
  const byName = outputs.map((launches) => new Map(launches.map((launch) => [nameOf(launch), launch])));
  const names = unique(byName.flatMap((launches) => [...launches.keys()]));
  const fitting = wanted
    ? unique(
        outputs
          .flat()
          .filter(({ symbol }) => [symbol, functionName(symbol)].includes(wanted))
          .map(nameOf),
      )
    : names.filter((name) => byName.every((launches) => launches.size === 0 || launches.has(name)));

  if (names.length > 0 && fitting.length !== 1) {
    const kernels = atMost(12, (fitting.length > 0 ? fitting : names).map(code));
    throw new UserError(
      wanted && fitting.length === 0
        ? say("handIn.noSuchKernel", { kernel: code(wanted), kernels })
        : say("handIn.whichKernel", { kernels }),
    );
  }
  const name = fitting[0] ?? wanted;
  return { name, launches: byName.map((launches) => launches.get(name ?? "")), oneOfSeveral: names.length > 1 };
}
