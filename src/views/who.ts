import { gpuLedger, gpuTotals, sharesLine, type Stock } from "../diagnosis/gpu-ledger.ts";
import { holdersOf, type Holding, untilOf } from "../diagnosis/holders.ts";
import { nameOf, nodeNames } from "../diagnosis/names.ts";
import type { Utilisations } from "../domain/usage.ts";
import { code, confidential, joined, say, type Text, time } from "../locales/phrase.ts";
import { GPU, showAmount } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupBy, present, sum } from "../util/collections.ts";
import type { Card, Section } from "./card.ts";
import { dated } from "./staleness.ts";
import { whoPicture } from "./who-picture.ts";

/** Cards, shares and slices are not added up, since ten shares may be one card. */
export function gpusLine(stocks: readonly Stock[]): Text {
  const byUnit = groupBy(stocks, ({ unit }) => unit);
  const { free, total } = gpuTotals(byUnit.get("card") ?? []);
  const shared = stocks.filter(({ memory }) => memory);
  const parts = (["share", "slice"] as const).map((unit) => {
    const same = byUnit.get(unit);
    if (!same) return undefined;
    const totals = gpuTotals(same);
    const values = { total: totals.total, cards: Math.ceil(sum(same, (stock) => stock.offered / stock.slicesPerGpu)) };
    return totals.free === undefined
      ? say(`unitsInAll.${unit}`, values)
      : say(`unitsFree.${unit}`, { ...values, free: totals.free });
  });
  const cards = free === undefined ? say("status.gpusUnseen", { total }) : say("status.gpus", { free, total });
  return joined(
    " ",
    byUnit.has("card") || stocks.length === 0 ? cards : undefined,
    ...parts,
    shared.length > 0 && free !== undefined
      ? say("who.memoryInAll", {
          free: showAmount(
            "memory",
            sum(shared, ({ state, memory }) => (state === "open" && memory ? memory.free : 0)),
          ),
          total: showAmount(
            "memory",
            sum(shared, ({ memory }) => memory?.total ?? 0),
          ),
        })
      : undefined,
  );
}

/**
 * More nodes than this fill a message. Thousands of lines take 100 ms to render, so the rest wait for a button click.
 */
const MAX_UNASKED = 50;

export function whoCard(snapshot: Snapshot, utilisation?: Utilisations, { whole = true } = {}): Card {
  const stocks = gpuLedger(snapshot);
  const summary = !snapshot.of("Node").covers()
    ? say("who.nodesUnseen")
    : stocks.length === 0
      ? say("who.none")
      : gpusLine(stocks);
  const isIdle = ({ holdings, missing, unheld }: Stock): boolean =>
    holdings.length + missing === 0 && unheld !== undefined;
  // Idle nodes of one kind share a line, once there are many.
  const alike = groupBy(stocks, (stock) =>
    stocks.length > 12 && isIdle(stock)
      ? [stock.resource, stock.model, stock.offered, stock.state, stock.slicesPerGpu, stock.memory?.total].join()
      : stock,
  );
  const listed = [...alike.values()];
  const isCut = !whole && listed.length > MAX_UNASKED;
  const card: Card = {
    tone: "neutral",
    title: say("who.title"),
    sections: [
      { lines: [summary] },
      ...(isCut ? listed.slice(0, 10) : listed).map((same) => stockSection(same, snapshot, utilisation)),
    ],
    buttons: isCut ? [{ action: "who", id: "all", label: say("button.fullList") }] : [],
    picture: stocks.length > 0 ? { name: "who.png", svg: whoPicture(stocks, snapshot) } : undefined,
    overflow: isCut ? undefined : "who.txt",
  };
  return dated(card, snapshot.moment);
}

function stockSection(same: readonly [Stock, ...Stock[]], snapshot: Snapshot, utilisation?: Utilisations): Section {
  const [{ node, resource, model, slicesPerGpu, state, offered, missing, unheld, holdings, memory }] = same;
  const count =
    unheld === undefined
      ? say("who.offered", { offered })
      : say(state === "open" ? "who.free" : "who.unheld", { unheld, offered });
  return {
    heading: joined(" · ", nodeNames(same), model, resource === GPU ? undefined : code(resource), count),
    lines: present<Text>(
      state !== "open" && say(`who.${state}`),
      missing > 0 && say("who.missing", { missing }),
      slicesPerGpu > 1 && sharesLine(node),
      memory &&
        unheld !== undefined &&
        say("who.memory", {
          sharer: memory.sharer,
          free: showAmount("memory", memory.free),
          total: showAmount("memory", memory.total),
        }),
      ...holdings.map((holding) =>
        holdingLine(holding, snapshot, holding.pods[0] && utilisation?.(holding.pods[0].metadata)?.now),
      ),
    ),
  };
}

function holdingLine(holding: Holding, snapshot: Snapshot, busy: number | undefined): Text {
  const { namespace, count, since, nature } = holding;
  const until = untilOf(holding, snapshot);
  const end =
    nature === "terminating"
      ? say("who.terminating")
      : nature === "daemon"
        ? say("who.daemon")
        : until === undefined
          ? say("who.noLimit")
          : say("who.until", { until: time(until) });
  return joined(
    " · ",
    say("who.holds", { count, namespace }),
    confidential(namespace, holdersOf(holding, snapshot).slice(0, 4).map(nameOf)),
    say("who.since", { since: time(since) }),
    end,
    busy === undefined ? undefined : say("who.busy", { percent: Math.round(busy) }),
  );
}
