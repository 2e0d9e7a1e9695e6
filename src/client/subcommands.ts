import { say } from "../locales/phrase.ts";
import { ACTIONS, DEFINITIONS } from "./definitions.ts";
import { UsageError } from "./failure.ts";
import { filesCommands } from "./files/commands.ts";
import { followCommands } from "./follow/commands.ts";
import { envLine } from "./quoting.ts";
import { shellCommands } from "./shell/commands.ts";
import type { Action, Definition, Flag, Subcommand } from "./subcommand.ts";

const json: Flag = { type: "flag", description: say("client.flag.json") };
const yes: Flag = { type: "flag", short: "y", description: say("client.flag.yes") };
const wait: Flag = { type: "flag", description: say("client.flag.wait") };
const output: Flag = { type: "text", short: "o", description: say("client.flag.output") };
const file: Flag = { type: "attachment", description: say("client.flag.file") };
const command: Flag = { type: "text", description: say("client.flag.command") };
const key: Flag = { type: "text", description: say("client.flag.key") };
const submission: Subcommand["flags"] = { "idempotency-key": key };

/** These options differ from chat's wherever they occur. */
const IN_TERMINAL: Readonly<Record<string, Partial<Flag>>> = {
  env: { short: "e", description: say("client.flag.env"), join: envLine },
  each: { join: (axes) => axes.join(" ") },
};

/** What a terminal adds to a subcommand of `/gpu`. One that is not listed takes its options as flags, and no more. */
const ADDITIONS: Readonly<Record<string, Partial<Subcommand>>> = {
  run: {
    positionals: ["IMAGE"],
    takesRest: true,
    flags: { command, file, wait, ...submission },
    examples: [
      "gpu run pytorch --file . --wait -- python train.py",
      "gpu run pytorch --file . --gpus 2 --time 4h -e SEED=1 -- torchrun --nproc-per-node 2 train.py",
      'gpu run pytorch --file . --each lr=0.1,0.01 --rank "min loss" -- python train.py --lr "{lr}"',
    ],
  },
  test: { positionals: ["[IMAGE]"], flags: { wait, ...submission }, examples: ["gpu test --wait"] },
  dev: { positionals: ["[IMAGE]"], flags: { file, ...submission }, examples: ["gpu dev pytorch --time 2h"] },
  exec: {
    positionals: ["[RUN]"],
    takesRest: true,
    flags: { command, file },
    examples: ["gpu exec -- nvidia-smi", 'gpu exec --file add.cu --command "nvcc -o add add.cu && ./add" --get add'],
  },
  files: {
    positionals: ["[PATH]"],
    flags: { yes },
    examples: ["gpu files datasets", "gpu files old.pt --delete --yes"],
  },
  report: { positionals: ["[RUN]"], examples: ["gpu report run-k3f9xz --output report"] },
  status: { positionals: ["[RUN]"], examples: ["gpu status", "gpu status run-k3f9xz --json"] },
  runs: { positionals: ["[SEARCH]"], examples: ["gpu runs resnet --days 7", "gpu runs --outcome failed --json"] },
  "why-pending": { positionals: ["[RUN]"], examples: ["gpu why-pending run-k3f9xz"] },
  secret: {
    positionals: ["[ACTION]", "[NAME…]"],
    choices: ["list", "add", "remove"],
    examples: ["gpu secret add HF_TOKEN", "gpu secret add HF_TOKEN < token.txt", "gpu secret remove HF_TOKEN"],
    load: async () => (await import("./secret.ts")).secret,
  },
  token: { description: say("client.command.token"), examples: ["gpu token"] },
  cancel: { positionals: ["[RUN]"], flags: { yes }, examples: ["gpu cancel run-k3f9xz"] },
  extend: { positionals: ["[RUN]"], examples: ["gpu extend run-k3f9xz --time 1h"] },
  usage: { examples: ["gpu usage --days 30"] },
  cleanup: { flags: { yes }, examples: ["gpu cleanup --yes"] },
  apply: { positionals: ["FILE"], flags: { yes }, examples: ["gpu apply job.yaml"] },
  delete: { positionals: ["[NAME]"], flags: { yes }, examples: ["gpu delete my-project"] },
  problem: { positionals: ["[TEXT]"], examples: ['gpu problem "NCCL hangs at the start" --run run-k3f9xz'] },
};

function fromChat(definition: Definition): Subcommand {
  const { name } = definition;
  const flags = Object.entries(definition.flags).map(
    ([flag, one]) => [flag, { ...one, ...IN_TERMINAL[flag] }] as const,
  );
  return {
    ...definition,
    positionals: [],
    examples: [`gpu ${name}`],
    load: async () => (await import("./remote.ts")).remote(definition),
    ...ADDITIONS[name],
    flags: { ...Object.fromEntries(flags), ...ADDITIONS[name]?.flags, output, json },
  };
}

const OWN: readonly Subcommand[] = [
  ...followCommands,
  ...filesCommands,
  ...shellCommands,
  {
    name: "press",
    description: say("client.command.press"),
    positionals: ["ACTION", "ID"],
    choices: ACTIONS,
    flags: { yes, ...submission, output, json },
    examples: ["gpu press again run-k3f9xz", "gpu press results run-k3f9xz --output results"],
    load: async () => (await import("./remote.ts")).press,
  },
  {
    name: "login",
    description: say("client.command.login"),
    positionals: ["[URL]"],
    flags: {},
    examples: ["gpu login https://gpu.lab.example"],
    load: async () => (await import("./login.ts")).login,
  },
  {
    name: "logout",
    description: say("client.command.logout"),
    positionals: [],
    flags: {},
    examples: ["gpu logout"],
    load: async () => (await import("./login.ts")).logout,
  },
  {
    name: "completion",
    description: say("client.command.completion"),
    positionals: ["SHELL"],
    choices: ["bash", "zsh", "fish", "powershell"],
    flags: {},
    examples: [
      'eval "$(gpu completion bash)"',
      "source <(gpu completion zsh)",
      "gpu completion fish | source",
      "gpu completion powershell | Out-String | Invoke-Expression",
    ],
    load: async () => (await import("./completion.ts")).completion,
  },
];

/** The program's own subcommand takes the place of chat's, except where `--json` or `--output` asks for chat's answer. */
function inPlaceOf(shared: Subcommand, own: Subcommand): Subcommand {
  const action: Action = async (given) => {
    const isGiven = (flag: string): boolean => Boolean(given.flags[flag]);
    const one = ["json", "output"].find((flag) => isGiven(flag) && !own.flags[flag]);
    const other = Object.keys(own.flags).find(isGiven);
    if (one && other) throw new UsageError(say("client.notTogether", { one: `--${one}`, other: `--${other}` }));
    return (await (one ? shared : own).load())(given);
  };
  return { ...own, flags: { ...shared.flags, ...own.flags }, load: async () => action };
}

export const SUBCOMMANDS: readonly Subcommand[] = [
  ...DEFINITIONS.map(fromChat).map((shared) => {
    const own = OWN.find(({ name }) => name === shared.name);
    return own ? inPlaceOf(shared, own) : shared;
  }),
  ...OWN.filter((own) => !DEFINITIONS.some(({ name }) => name === own.name)),
];

export const findSubcommand = (name: string): Subcommand | undefined => SUBCOMMANDS.find((one) => one.name === name);
