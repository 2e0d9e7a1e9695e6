import type { Figure } from "../domain/training.ts";
import { memoizeByKey } from "../util/memoize.ts";

export interface Reading extends Figure {
  /** The name alone shows that this is a result. Any other number may be a setting, until it changes. */
  readonly isResult: boolean;
  /** The run's `rank` names it. */
  readonly isWanted?: boolean;
}

const NUMBER = String.raw`["']?(?:tensor\(|np\.float\d\d\()?([-+]?(?:\d{1,12}(?:\.\d{1,20})?(?:e[-+]?\d{1,3})?|nan|inf))`;
const SPLIT = "(?:train|training|val|valid|validation|test|eval) ";
const PAIR = new RegExp(
  String.raw`(?<![\w/@.-])((?:${SPLIT})?[a-z][\w/@.-]{0,39})["']?( ?[=:] {0,4}| {1,4})${NUMBER}(?![\w[/]|[.:-][\d[]| ?(?:[mun]?s|secs?|seconds|min|[kmgt]i?b|it)\b)(%?)`,
  "gi",
);
const METRIC_WORD =
  /loss|acc|accuracy|ppl|perplexity|f1|auc|auroc|bleu|rouge[l\d]?|wer|cer|mae|r?mse|m?iou|dice|reward|psnr|ssim|recall|nll|elbo|fid/i;
const METRIC = new RegExp(`(?:^|[_/.-])(?:${METRIC_WORD.source})(?:[@_]?(?:top)?\\d|_epoch|_step)?$`);
const HELD_OUT = /^(?:eval|val|valid|validation|test)[_/]/;
const NO_FIGURE =
  /(?:^|[_/.-])(?:(?:run|wall)?time|dt|took|elapsed|duration|eta|latency|m?s|sec|seconds?|speed|throughput|bandwidth|[gt]?flop?s|tokens|mem|memory|port|p?id|rank|seed|version|num|progress)(?:$|[_/.-])|(?:^|_)(?:epoch|step|iter|iteration|episode)s?$/;
const COUNTER = /(?:\b|global_)(?:epoch|step|iter|iteration|episode)["']?[ :=[']{1,4}\d/i;

function normalised(number: string): string {
  return Number.isFinite(Number(number)) ? String(Number(Number(number).toPrecision(6))) : number.toLowerCase();
}

/** The figure that `rank` names may be spelt with spaces, and may have a unit. */
const patternOf = memoizeByKey(
  (name: string) =>
    new RegExp(
      String.raw`(?<![\w/@.-]|\b${SPLIT})${name.replaceAll(".", "\\.").replaceAll("_", "[_ ]")}["']?(?: ?\([^()]{1,12}\))?( *[=:] *| +)${NUMBER}(?![.:/-]?\d|(?<=[nf])[a-z])`,
      "gi",
    ),
);

/** Returns a line's figures. The one that is `wanted` always counts. */
export function figuresIn(line: string, isBar: boolean, wanted?: string): Reading[] {
  const usual = usualFiguresIn(line, isBar);
  if (!wanted) return usual;
  const [, , number] =
    [...line.matchAll(patternOf(wanted))].findLast(
      // In "loss 3 times" the number is a count.
      ([, separator = "", found = ""]) => separator.trim() || !METRIC.test(wanted) || !/^\d+$/.test(found),
    ) ?? [];
  if (!number) return usual;
  const reading = { name: wanted, value: normalised(number), isResult: true, isWanted: true };
  return [...usual.filter(({ name }) => name !== wanted), reading];
}

/** A name that is no known metric counts only beside one, a step's number or a bar. */
function usualFiguresIn(line: string, isBar: boolean): Reading[] {
  const hasStep = isBar || COUNTER.test(line);
  if (!hasStep && !METRIC_WORD.test(line)) return [];
  const pairs = [...line.matchAll(PAIR)].flatMap(([, label = "", separator = "", number = "", percent]) => {
    const name = label.toLowerCase().replace(" ", "_");
    // A loss in percent is one of packets.
    const isMetric = METRIC.test(name) && !(percent && name.endsWith("loss"));
    const isWhole = /^[-+]?\d+$/.test(number) && !percent;
    const isAssigned = /[=:]/.test(separator);
    const counts = isMetric ? isAssigned || !isWhole : isAssigned && !isWhole && !percent && !NO_FIGURE.test(name);
    return counts ? [{ name, value: normalised(number), isMetric, isWhole }] : [];
  });
  const isOfTraining = hasStep || pairs.some(({ isMetric, isWhole }) => isMetric && !isWhole);
  return pairs
    .filter(({ isMetric }) => isMetric || isOfTraining)
    .map(({ name, value, isMetric, isWhole }) => ({
      name,
      value,
      isResult: isOfTraining && (isMetric || (HELD_OUT.test(name) && !isWhole && !/ratio|size|split|frac/.test(name))),
    }));
}

export const isHeldOut = (name: string): boolean => HELD_OUT.test(name);

/** Whether the figure is one of the optimiser's own numbers, and no result. */
export const isSetting = (name: string): boolean => /(?:^|_)(?:lr|rate|norm)$/.test(name);

/** Orders figures for a card: losses, then other results, then the optimiser's own numbers. */
export function byImportance(a: Pick<Figure, "name">, b: Pick<Figure, "name">): number {
  const rankOf = (name: string): number =>
    /loss/.test(name) ? 0 : METRIC.test(name) || HELD_OUT.test(name) ? 1 : isSetting(name) ? 3 : 2;
  return rankOf(a.name) - rankOf(b.name);
}

/** Whether a lower value of the figure is the better one, going by its name. */
export const isLowerBetter = (name: string): boolean =>
  /loss|err|ppl|perplexity|residual|(?:^|[_/.-])(?:wer|cer|mae|r?mse|fid|nll)$/.test(name);
