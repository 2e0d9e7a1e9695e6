import { EXPECTED, settingsFile } from "../config/schema.ts";
import { say, type Text } from "../locales/phrase.ts";
import { askForClass } from "./init-storage.ts";
import { inWords, print } from "./process.ts";
import type { Questions } from "./questions.ts";

export type Kind = "course" | "lab";

/** `memory` is each GPU's share of the quota, in GiB. */
const USUAL = {
  course: { gpus: 1, memory: 16, pods: 20, longestTime: "4h", defaultTime: undefined, storage: "none" },
  lab: { gpus: 8, memory: 64, pods: 100, longestTime: "12h", defaultTime: "4h", storage: "200Gi" },
};
const CORES_A_GPU = 8;

/** Returns undefined if the input has ended. */
export async function askForKind(questions: Questions): Promise<Kind | undefined> {
  const option = (id: Kind): { id: Kind; name: string } => ({ id, name: inWords(say(`init.kind.${id}`)) });
  print("", say("init.kind"));
  const { id } = await questions.choose(say("init.number"), [option("course"), option("lab")]);
  return questions.hasEnded ? undefined : id;
}

export function quotaFor(kind: Kind, gpus = USUAL[kind].gpus): object {
  const { memory, pods } = USUAL[kind];
  return { gpus, cpu: CORES_A_GPU * gpus, memory: `${memory * gpus}Gi`, pods, podSecurity: "baseline" };
}

/** Returns the settings that differ between a course and a lab. A quota is asked for only if the bot makes the groups. */
export async function askForRules(questions: Questions, kind: Kind, makesGroups: boolean): Promise<object> {
  const usual = USUAL[kind];
  const ask = (question: Text, fallback: string, asSettings: (answer: string) => object): Promise<string> =>
    questions.until(question, (typed) => {
      const answer = /^(n|no|none)$/i.test(typed) ? "none" : typed || fallback;
      return isValid(asSettings(answer)) ? answer : undefined;
    });

  print("", say("init.rules"));
  const gpus = makesGroups
    ? await questions.until(say("init.gpus", { usual: usual.gpus }), (answer) =>
        !answer ? usual.gpus : /^[1-9]\d{0,3}$/.test(answer) ? Number(answer) : undefined,
      )
    : undefined;
  const longestTime = await ask(
    say(`init.longest.${kind}`, { usual: usual.longestTime }),
    usual.longestTime,
    (answer) => ({
      rules: { longestTime: answer },
    }),
  );
  const quietHours =
    kind === "course"
      ? await ask(say("init.quietHours"), "none", (answer) => ({ rules: { quietHours: answer } }))
      : "none";
  const size = await ask(say("init.storage", { usual: usual.storage }), usual.storage, (storage) => ({ storage }));
  const volume =
    size === "none" ? undefined : await askForClass(questions, (name) => isValid({ storage: { size, class: name } }));
  return {
    ...(gpus && { setup: quotaFor(kind, gpus) }),
    rules: { longestTime, defaultTime: usual.defaultTime, quietHours: quietHours === "none" ? undefined : quietHours },
    storage: volume && { size, ...volume },
  };
}

/** An answer is judged as it will be in the file, and gets the same advice. */
function isValid(settings: object): boolean {
  const [fault] = settingsFile.partial().safeParse(settings).error?.issues ?? [];
  if (fault) print(EXPECTED[fault.message] ?? fault.message);
  return !fault;
}
