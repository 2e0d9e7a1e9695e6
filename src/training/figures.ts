import type { Figure } from "../domain/training.ts";

export interface Reading extends Figure {
  /** The name alone shows that this is a result. Any other number may be a setting, until it changes. */
  readonly isResult: boolean;
}

const PAIR =
  /(?<![\w/@.-])((?:(?:train|training|val|valid|validation|test|eval) )?[a-z][\w/@.-]{0,39})["']?( ?[=:] {0,4}| {1,4})["']?(?:tensor\(|np\.float\d\d\()?([-+]?(?:\d{1,12}(?:\.\d{1,20})?(?:e[-+]?\d{1,3})?|nan|inf))(?![\w[/]|[.:-][\d[]| ?(?:[mun]?s|secs?|seconds|min|[kmgt]i?b|it)\b)(%?)/gi;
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

/** Returns a line's figures. A name that is no known metric counts only beside one, a step's number or a bar. */
export function figuresIn(line: string, isBar: boolean): Reading[] {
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

/** Orders figures for a card: losses, then other results, then the optimiser's own numbers. */
export function byImportance(a: Pick<Figure, "name">, b: Pick<Figure, "name">): number {
  const rankOf = (name: string): number =>
    /loss/.test(name)
      ? 0
      : METRIC.test(name) || HELD_OUT.test(name)
        ? 1
        : /(?:^|_)(?:lr|rate|norm)$/.test(name)
          ? 3
          : 2;
  return rankOf(a.name) - rankOf(b.name);
}

/** Whether a lower value of the figure is the better one, going by its name. */
export const isLowerBetter = (name: string): boolean =>
  /loss|err|ppl|perplexity|residual|(?:^|[_/.-])(?:wer|cer|mae|r?mse|fid|nll)$/.test(name);
