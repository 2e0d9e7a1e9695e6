import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { decodeText } from "../util/text-file.ts";

export const dotEnv = (): string => (existsSync(".env") ? decodeText(readFileSync(".env")) : "");

/** Its other lines are kept. */
export function setInDotEnv(name: string, value: string): void {
  const others = dotEnv()
    .split("\n")
    .filter((line) => line.trim() && !line.startsWith(`${name}=`));
  writeFileSync(".env", `${[...others, `${name}=${value}`].join("\n")}\n`, { mode: 0o600 });
  chmodSync(".env", 0o600);
}
