import { accepts, cardSelectorsOf } from "../../fit/filters/cards.ts";
import type { MisfitOf } from "../../fit/misfit.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { type CardLoad, cardLoadsOn, cardRequestsOf, freeOn } from "../../snapshot/card-loads.ts";
import { allocatableOf, isReady } from "../../snapshot/nodes.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { sharedCardsOf } from "../../snapshot/shared-cards.ts";
import { groupBy, maxBy, present, sum, unique } from "../../util/collections.ts";
import type { Code } from "../codes.ts";
import { type Finding, inGeneral, type Remedy, staff, you } from "../finding.ts";
import { holdingsOn } from "../gpu-ledger.ts";
import { holdingLines } from "../holders.ts";
import { abridged, amount, nodeNames, some } from "../names.ts";
import { outlookOf } from "../node-fits.ts";
import type { Inquiry, Rule } from "../rule.ts";
import { pluginOn } from "./device-plugin.ts";
import { waitingFor } from "./gpu-holders.ts";

type Refusal = MisfitOf<"card"> & { readonly node: Node };
type Refusals = readonly [Refusal, ...Refusal[]];
type Lasting = Exclude<Refusal["lack"], "room">;

const CODES: Record<Lasting, Code> = {
  cards: "request-too-large",
  memory: "request-too-large",
  size: "request-too-large",
  type: "selector-mismatch",
  health: "gpu-not-advertised",
  unregistered: "gpu-not-advertised",
  quota: "quota-exceeded",
};

/** Explains why no card suits a pod, where HAMi or its like shares cards out by memory. */
export const sharedCards: Rule = (inquiry) => {
  const refusals: Refusal[] = [];
  for (const { node, misfits } of inquiry.closest)
    for (const misfit of misfits) if (misfit.reason === "card" && isReady(node)) refusals.push({ ...misfit, node });
  return [...groupBy(refusals, ({ lack }) => lack)].map(([lack, same]) =>
    lack === "room" ? full(same, inquiry) : lasting(lack, same, inquiry),
  );
};

const quoteOf = ({ sharer, said, node }: Refusal): Text | undefined =>
  said && say("shared.refused", { sharer: sharer.name, node: node.metadata.name, text: abridged(said) });

function lasting(lack: Lasting, refusals: Refusals, inquiry: Inquiry): Finding {
  const { pod, closest, snapshot } = inquiry;
  const best = maxBy(refusals, ({ max = 0 }) => max) ?? refusals[0];
  const { sharer, node } = best;
  const requests = cardRequestsOf(pod, sharer);
  const [resource, part] = lack === "memory" ? [sharer.memory, "memory" as const] : [sharer.resource, "count" as const];
  const values = {
    sharer: sharer.name,
    nodes: nodeNames(refusals),
    asked: amount(resource, Math.max(...requests.map((request) => request[part]))),
    resource,
    memory: sharer.memory,
  };
  const cards = sharedCardsOf(node);
  const stock =
    cards.length > 0 &&
    say(lack === "cards" ? "shared.hasCards" : "shared.hasMemory", {
      node: node.metadata.name,
      count: cards.length,
      offered: amount(sharer.resource, allocatableOf(node)[sharer.resource] ?? 0),
      memory: amount(sharer.memory, Math.max(...cards.map(({ memory }) => memory))),
    });
  const models = unique(refusals.flatMap((one) => sharedCardsOf(one.node).map(({ model }) => model)));
  const selectors = cardSelectorsOf(pod).map((entry) => code(entry.join(": ")));
  const isFault = CODES[lack] === "gpu-not-advertised";
  const advice = say(`sharedFix.${lack}`, values);
  const remedy: Remedy = isFault
    ? staff(advice)
    : inGeneral(you(best.max ? say("remedy.askAtMost", { amounts: amount(resource, best.max) }) : advice));
  return {
    code: CODES[lack],
    summary: say(`sharedLack.${lack}`, values),
    evidence: present<Text>(
      lack === "type" && models.length > 0 && say("shared.models", { nodes: values.nodes, models: some(models) }),
      lack === "type" && selectors.length > 0 && say("shared.selects", { selectors }),
      CODES[lack] === "request-too-large" && stock,
      isFault && pluginOn(node, snapshot),
      quoteOf(best),
    ),
    waitingHelps: lack === "quota" ? undefined : outlookOf(closest),
    remedies: [remedy],
  };
}

function full(refusals: Refusals, inquiry: Inquiry): Finding {
  const { pod, snapshot } = inquiry;
  const [{ sharer }] = refusals;
  const holdings = refusals.flatMap(({ node }) => holdingsOn(node, sharer.resource, snapshot));
  const [request = { count: 1, memory: 0, percent: 0, cores: 0 }] = cardRequestsOf(pod, sharer);
  const loadsOn = ({ node }: Refusal): CardLoad[] =>
    cardLoadsOn(node)(snapshot.podsOn(node)).filter(({ card }) => card.healthy && accepts(pod, card));
  // Where the sharer refuses what seems to fit, the figures for single cards are not to be trusted.
  const loads = refusals.filter(({ said }) => !said).flatMap(loadsOn);
  const shortOf = (part: "memory" | "cores"): Text | undefined => {
    const most = loads.reduce((max, load) => Math.max(max, freeOn(load, part)), 0);
    const resource = sharer[part];
    return resource && loads.length > 0 && request[part] > most
      ? say("shared.short", { asked: amount(resource, request[part]), free: String(most) })
      : undefined;
  };
  const inAll = Math.max(...refusals.map((one) => sum(loadsOn(one), (load) => freeOn(load, "memory"))));
  // gpushare is asked only about nodes that have enough memory in all.
  const isSaidScattered = holdings.length > 1 && refusals.some(({ said }) => said?.includes("in one device"));
  const isScattered = (isSaidScattered || shortOf("memory") !== undefined) && inAll >= request.memory * request.count;
  const wantsAll = request.memory === 0 && request.percent === 100;
  const summary = isScattered
    ? say("shared.scattered", { asked: amount(sharer.memory, request.memory), free: String(inAll) })
    : wantsAll
      ? say("shared.wantsAll", { memory: sharer.memory })
      : (shortOf("memory") ?? shortOf("cores") ?? say("shared.full", { sharer: sharer.name }));
  const waiting = waitingFor(holdings, snapshot);
  const askingForPart = wantsAll && !inquiry.isRun && you(say("sharedFix.part", { memory: sharer.memory }));
  return {
    code: isScattered ? "gpus-fragmented" : "gpus-busy",
    summary,
    evidence: present(
      ...holdingLines(holdings, snapshot),
      quoteOf(refusals[0]),
      holdings.length === 0 && snapshot.of("Pod").covers() && say("unknown.mayBeOld"),
    ),
    ...waiting,
    remedies: present(askingForPart, ...waiting.remedies),
  };
}
