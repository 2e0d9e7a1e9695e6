import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { INTERRUPTED } from "./exit-codes.ts";

/** Asks on the terminal. The end of the input is an empty answer. */
export function prompt(question: string, { isHidden = false } = {}): Promise<string> {
  const output = isHidden ? new Writable({ write: (_chunk, _encoding, done) => done() }) : process.stderr;
  // The terminal stops echoing before the question is shown.
  const reader = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  if (isHidden) process.stderr.write(`${question} `);
  return new Promise((resolve) => {
    const lines: string[] = [];
    reader.on("SIGINT", () => {
      reader.close();
      process.exit(INTERRUPTED);
    });
    reader.on("close", () => {
      if (isHidden || lines.length === 0) process.stderr.write("\n");
      resolve(lines.join("\n"));
    });
    reader.on("line", (line) => {
      // The lines of one paste arrive together.
      if (lines.push(line) === 1) setImmediate(() => reader.close());
    });
    reader.setPrompt(`${question} `);
    reader.prompt();
  });
}
