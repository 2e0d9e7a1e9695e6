import type { LabelSelector, Requirement, Taint, Toleration } from "./objects/common.ts";

export type Labels = Readonly<Record<string, string>>;

/** Only own properties count, since `constructor` is a valid label key too. */
export const labelIn = (labels: Labels, key: string): string | undefined =>
  Object.hasOwn(labels, key) ? labels[key] : undefined;

export function meets(value: string | undefined, { operator, values = [] }: Omit<Requirement, "key">): boolean {
  switch (operator) {
    case "In":
      return value !== undefined && values.includes(value);
    case "NotIn":
      return value === undefined || !values.includes(value);
    case "Exists":
      return value !== undefined;
    case "DoesNotExist":
      return value === undefined;
    case "Gt":
      return /^-?\d+$/.test(value ?? "") && Number(value) > Number(values[0]);
    case "Lt":
      return /^-?\d+$/.test(value ?? "") && Number(value) < Number(values[0]);
    default:
      return false;
  }
}

export function requirementsOf({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Requirement[] {
  const exact = Object.entries(matchLabels).map(([key, value]) => ({ key, operator: "In", values: [value] }));
  return [...exact, ...matchExpressions];
}

/** A missing selector matches nothing, and an empty one everything. */
export function matcher(selector: LabelSelector | undefined): (labels: Labels) => boolean {
  if (!selector) return () => false;
  const requirements = requirementsOf(selector);
  return (labels) => requirements.every((requirement) => meets(labelIn(labels, requirement.key), requirement));
}

export function tolerates(tolerations: readonly Toleration[] | undefined, taint: Taint): boolean {
  return (tolerations ?? []).some(
    ({ key, operator, value, effect }) =>
      (!effect || effect === taint.effect) &&
      (!key || key === taint.key) &&
      (operator === "Exists" || (value ?? "") === (taint.value ?? "")),
  );
}

export const showTaint = ({ key, value, effect }: Taint): string => `${key}${value ? `=${value}` : ""}:${effect}`;

/** Formats a requirement in the syntax of `kubectl get -l`. */
export function showRequirement({ key, operator, values = [] }: Requirement): string {
  if (operator === "Exists") return key;
  if (operator === "DoesNotExist") return `!${key}`;
  const sign = { In: "=", NotIn: "!=", Gt: ">", Lt: "<" }[operator];
  return values.length === 1 && sign
    ? `${key}${sign}${values[0]}`
    : `${key} ${operator.toLowerCase()} (${values.join(",")})`;
}
