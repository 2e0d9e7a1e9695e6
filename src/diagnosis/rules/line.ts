import { say } from "../../locales/phrase.ts";
import type { Rule } from "../rule.ts";

export const waitingInLine: Rule = ({ held }) => {
  if (held?.place === undefined) return [];
  const summary = say("line.summary", { ahead: held.place - 1 });
  return [{ code: "waiting-in-line", summary, evidence: [], waitingHelps: true, remedies: [] }];
};
