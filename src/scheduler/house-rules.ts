import type { Group } from "../domain/group.ts";
import { parseImage } from "../domain/image.ts";
import { totalGpus } from "../domain/pod-set.ts";
import type { RunSpec } from "../domain/run-spec.ts";
import { code, duration, say, type Text } from "../locales/phrase.ts";
import { showAmount } from "../snapshot/quantity.ts";
import { SECOND } from "../util/duration.ts";
import { openHours } from "./closures.ts";

/**
 * Returns the image's names without a tag and with Docker Hub's short forms expanded, so that no pattern is
 * sidestepped.
 */
function spellings(image: string): string[] {
  const { registry = "", repository = "", tag = "latest" } = parseImage(image) ?? {};
  const short = repository.replace(/^library\//, "");
  const path =
    registry === "docker.io"
      ? [short, `docker.io/${short}`, `docker.io/${short.includes("/") ? "" : "library/"}${short}`]
      : [`${registry}/${repository}`];
  return path.flatMap((name) => [name, `${name}:${tag}`]);
}

const globbed = (pattern: string): RegExp =>
  new RegExp(`^${pattern.replaceAll(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`);

/** Returns the house rules that the run breaks. `imageBytes` is undefined if the registry gave no size. */
export function brokenRules(
  spec: RunSpec,
  group: Group,
  { waiting, imageBytes }: { waiting: number; imageBytes?: number },
): Text[] {
  return [...brokenLimits(spec, group, waiting), ...brokenImageRules(spec.image, group, imageBytes)];
}

export function brokenLimits(spec: RunSpec, group: Group, waiting: number): Text[] {
  const { longestTime, mostGpus, mostWaiting } = group.rules;
  const limit = spec.timeLimitSeconds * SECOND;
  return [
    limit > longestTime && say("rule.longestTime", { max: duration(longestTime) }),
    limit >= openHours(group) && say("run.pastQuietHours", { max: duration(openHours(group)) }),
    Boolean(spec.resume) && !group.storage && say("resume.needsStorage"),
    totalGpus(spec) > mostGpus && say("rule.mostGpus", { max: mostGpus }),
    waiting >= mostWaiting && say("rule.mostWaiting", { max: mostWaiting }),
  ].filter((broken) => broken !== false);
}

export function brokenImageRules(image: string, group: Group, imageBytes = 0): Text[] {
  const { allowedImages, largestImage } = group.rules;
  const allowed =
    allowedImages?.some((pattern) => spellings(image).some((name) => globbed(pattern).test(name))) ?? true;
  const size = (bytes: number): string => showAmount("storage", bytes);
  return [
    !allowed && say("rule.allowedImages", { patterns: (allowedImages ?? []).map(code) }),
    imageBytes > largestImage && say("rule.largestImage", { size: size(imageBytes), max: size(largestImage) }),
  ].filter((broken) => broken !== false);
}
