import type { Finding, Remedy } from "../diagnosis/finding.ts";
import { hasButton } from "../diagnosis/remedies/button.ts";
import { code, type Text } from "../locales/phrase.ts";

/** Each row has a group's kubectl line, and the command that does the same in chat. */
const EQUIVALENTS = [
  [/^kubectl logs (\w\S*).*/, "/gpu logs run:$1"],
  [/^kubectl (?:describe (?!node|quota|resourcequota)|get events|events).*/, "/gpu events"],
  [/^kubectl (?:describe|get) (?:resource)?quota.*/, "/gpu quota"],
  [
    /^kubectl delete (pod|job|cronjob|deployment|statefulset|daemonset)[/ ](\w\S*)(?: -n \S+)?$/,
    "/gpu cancel run:$1/$2",
  ],
] as const;

/** Returns the `/gpu` command that does what this kubectl line does, if there is one. */
function equivalentOf(command: Text): Text | undefined {
  if (typeof command !== "object" || !("type" in command)) return undefined;
  if (command.type === "confidential") {
    const text = equivalentOf(command.text);
    return text === undefined ? undefined : { ...command, text };
  }
  if (command.type !== "code") return undefined;
  const row = EQUIVALENTS.find(([pattern]) => pattern.test(command.text));
  return row && code(command.text.replace(row[0], row[1]));
}

/** Staff's commands reach beyond the groups' namespaces, and `/gpu logs` reads no init container. */
const needsKubectl = ({ by }: Remedy, finding: Finding): boolean => by === "staff" || finding.code === "init-failing";

/** Returns those of the remedy's commands that can be sent in chat. */
export const gpuCommands = (remedy: Remedy, finding: Finding): Text[] =>
  needsKubectl(remedy, finding) ? [] : (remedy.commands ?? []).flatMap((command) => equivalentOf(command) ?? []);

/** Leaves a finding only those kubectl lines that neither a button nor `/gpu` stands in for. */
export function forChat(finding: Finding): Finding {
  const remedies = finding.remedies.map((remedy) => {
    if (needsKubectl(remedy, finding)) return remedy;
    const commands = hasButton(remedy) ? [] : remedy.commands?.map((command) => equivalentOf(command) ?? command);
    return { ...remedy, commands };
  });
  return { ...finding, remedies };
}
