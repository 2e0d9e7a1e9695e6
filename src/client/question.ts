import { say } from "../locales/phrase.ts";
import type { Button, Card } from "./answer.ts";
import { showCard, showHints } from "./card.ts";
import { Failure } from "./failure.ts";

/** A card with such a button has changed nothing yet. */
export const choicesIn = ({ buttons }: Card): Button[] =>
  buttons.filter(({ action }) => ["confirm", "apply", "repeat"].includes(action));

/** Shows the question, and returns the button to press. `--yes` takes the first, which is the safer of two. */
export async function decide(card: Card, yes: boolean): Promise<Button> {
  const choices = choicesIn(card);
  const [first, second] = choices;
  showCard(card, process.stderr);
  if (yes && first) return first;
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    showHints(choices);
    throw new Failure(say("client.unanswered"));
  }
  const { prompt } = await import("./prompt.ts");
  const question = second
    ? `${choices.map(({ label }, index) => `${index + 1}: ${label}`).join(", ")}? [1-${choices.length}/N]`
    : `${first?.label}? [y/N]`;
  process.stderr.write("\n");
  const typed = (await prompt(question)).trim();
  const chosen = second ? choices[Number(typed) - 1] : /^y(es)?$/i.test(typed) && first;
  if (!chosen) throw new Failure(say("client.declined"));
  return chosen;
}
