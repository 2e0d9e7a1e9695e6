import type { LimitBreach } from "../../fit/admission.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { showAmount } from "../../model/quantity.ts";

export function limitBreachLine({ limitRange, resource, rule, asked, bound }: LimitBreach): Text {
  const show = (value: number): string => (rule === "ratio" ? value.toFixed(1) : showAmount(resource, value));
  return say(`limitRange.${rule}`, { limitRange, resource, asked: show(asked), bound: show(bound) });
}
