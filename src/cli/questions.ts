import { createInterface, type Interface } from "node:readline";
import { Writable } from "node:stream";
import { say, type Text } from "../locales/phrase.ts";
import { inWords, print } from "./process.ts";

// @inquirer/prompts loses piped answers after the first, and throws when the input ends.
/** Questions in a terminal. Piped answers work too, and once they run out every question takes its default. */
export class Questions {
  /** Whether a question has found the input at its end. */
  hasEnded = false;
  private muted = false;
  private givenBack: string | undefined;
  private readonly terminal: Interface;
  private readonly lines: AsyncIterator<string>;

  constructor() {
    const output = new Writable({
      write: (chunk: Buffer, _, done) => {
        if (!this.muted) process.stdout.write(chunk);
        done();
      },
    });
    this.terminal = createInterface({ input: process.stdin, output, terminal: process.stdin.isTTY, historySize: 0 });
    this.terminal.on("SIGINT", () => process.exit(130));
    this.lines = this.terminal[Symbol.asyncIterator]();
  }

  /** Nothing once the input has ended. A secret is not echoed. */
  async ask(question: Text, { secret = false } = {}): Promise<string | undefined> {
    const prompt = `${inWords(question)} `;
    this.terminal.setPrompt(prompt);
    process.stdout.write(prompt);
    this.muted = secret;
    const line = this.givenBack === undefined ? await this.lines.next() : { done: false, value: this.givenBack };
    this.givenBack = undefined;
    this.muted = false;
    this.hasEnded = line.done === true;
    if (secret || !process.stdin.isTTY) process.stdout.write("\n");
    return line.done ? undefined : line.value.trim();
  }

  /** The next question gets this answer. */
  giveBack(answer: string | undefined): void {
    this.givenBack = answer;
  }

  /** Asks again until `read` takes the answer. It has to take the empty one, which stands for the default. */
  async until<T>(question: Text, read: (answer: string) => T | undefined): Promise<T> {
    for (;;) {
      const value = read((await this.ask(question)) ?? "");
      if (value !== undefined) return value;
      print(say("init.again"));
    }
  }

  yes(question: Text, usual: boolean): Promise<boolean> {
    return this.until(question, (answer) =>
      !answer ? usual : /^[ysд예네]/i.test(answer) ? true : /^[nн아]/i.test(answer) ? false : undefined,
    );
  }

  /** The answer is an option's number, name or id, and the first option is the default. */
  choose<T extends { id: string; name: string }>(question: Text, options: readonly [T, ...T[]]): Promise<T> {
    print(...options.map(({ name }, index) => `  ${index + 1}. ${name}`));
    return this.until(
      question,
      (answer) =>
        options.find(({ id, name }) => answer && [id, name, name.slice(1)].includes(answer)) ??
        options[Number(answer || 1) - 1],
    );
  }

  [Symbol.dispose](): void {
    this.terminal.close();
  }
}
