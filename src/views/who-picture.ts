import { rounded, type Stock } from "../diagnosis/gpu-ledger.ts";
import { gpusHeld, type Holding, untilOf } from "../diagnosis/holders.ts";
import { GPU } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupBy, sum, unique } from "../util/collections.ts";
import { elide } from "./elide.ts";
import { INK, MARGIN, picture, short, text } from "./svg.ts";

const TILE = { width: 330, height: 84, gap: 12 };
const MAX = { blocks: 10, tiles: 10 };
const FILLS = ["#3b5bdb", "#9c36b5", "#0b7285", "#c2410c", "#a61e4d", "#5f3dc4", "#7c5e10", "#1864ab"];

interface Tile {
  readonly title: string;
  readonly count: number;
  readonly detail?: string;
  readonly colour: string;
  readonly filled: boolean;
}

/** Draws a block for each node (or each model, in a large cluster), with a tile for each holder. */
export function whoPicture(stocks: readonly Stock[], snapshot: Snapshot): string {
  const namespaces = unique(stocks.flatMap(({ holdings }) => holdings.map(({ namespace }) => namespace))).toSorted();
  const fills = new Map(namespaces.map((namespace, index) => [namespace, FILLS[index % FILLS.length] ?? ""]));
  const byNode = stocks.length <= MAX.blocks;
  const blocks = [...groupBy(stocks, (stock) => (byNode ? stock : kindOf(stock))).values()].slice(0, MAX.blocks);

  const shapes: string[] = [];
  let y = MARGIN;
  for (const block of blocks) {
    const [first] = block;
    const name = byNode ? first.node.metadata.name : `${block.length} ×`;
    const colour = byNode && first.state !== "open" ? INK.fault : INK.text;
    shapes.push(
      text(MARGIN, y + 26, elide(name, 38), 28, colour),
      text(MARGIN, y + 58, elide(kindOf(first), 50), 22, INK.faint),
    );
    y += 74;
    const tiles = tilesOf(block, fills, snapshot);
    shapes.push(
      ...tiles.map((tile, index) =>
        draw(
          tile,
          MARGIN + (index % 2) * (TILE.width + TILE.gap),
          y + Math.floor(index / 2) * (TILE.height + TILE.gap),
        ),
      ),
    );
    y += Math.ceil(tiles.length / 2) * (TILE.height + TILE.gap) + 14;
  }
  return picture(shapes, y);
}

const kindOf = ({ model, resource, slicesPerGpu }: Stock): string =>
  [model, (resource !== GPU || !model) && resource.split("/").at(-1), slicesPerGpu > 1 && `1/${slicesPerGpu}`]
    .filter(Boolean)
    .join(" · ");

function tilesOf(block: readonly Stock[], fills: ReadonlyMap<string, string>, snapshot: Snapshot): Tile[] {
  const holdings = block.flatMap((stock) => stock.holdings);
  const held = [...groupBy(holdings, (one) => (holdings.length <= MAX.tiles ? one : one.namespace)).values()]
    .map((same): Tile => {
      const [{ namespace }] = same;
      return {
        title: namespace,
        count: gpusHeld(same),
        detail: span(same, snapshot),
        colour: fills.get(namespace) ?? "",
        filled: true,
      };
    })
    .toSorted((a, b) => b.count - a.count);
  const outlined = (title: string, colour: string, countOf: (stock: Stock) => number): Tile => ({
    title,
    colour,
    count: sum(block, countOf),
    filled: false,
  });
  // What is left of a card that is partly held is drawn too, so that the tiles add up.
  const unheld = (stock: Stock): number =>
    stock.unheld === undefined ? 0 : Math.max(0, stock.offered - gpusHeld(stock.holdings));
  return [
    ...held.slice(0, MAX.tiles),
    { title: "…", colour: INK.faint, count: sum(held.slice(MAX.tiles), ({ count }) => count), filled: false },
    outlined("✓", INK.free, (stock) => (stock.state === "open" ? unheld(stock) : 0)),
    outlined("✗", INK.fault, (stock) => stock.missing + (stock.state === "open" ? 0 : unheld(stock))),
    outlined("?", INK.faint, (stock) => (stock.unheld === undefined ? stock.offered - gpusHeld(stock.holdings) : 0)),
  ]
    .map((tile) => ({ ...tile, count: rounded(tile.count) }))
    .filter(({ count }) => count > 0);
}

/** Formats the time held out of the time allowed, as in `12m / 30m`. */
function span(holdings: readonly Holding[], snapshot: Snapshot): string | undefined {
  const [only, another] = holdings;
  if (!only || another) return undefined;
  return [snapshot.now, untilOf(only, snapshot)]
    .flatMap((end) => (end === undefined ? [] : short(end - only.since)))
    .join(" / ");
}

/** The tick and the cross are drawn as paths, since the font has neither. */
const MARKS: Readonly<Record<string, string>> = { "✓": "m0 2 11 11 21-24", "✗": "m2-13 26 26m0-26-26 26" };

function draw({ title, count, detail, colour, filled }: Tile, x: number, y: number): string {
  const paint = filled ? `fill="${colour}"` : `fill="none" stroke="${colour}" stroke-width="3"`;
  const ink = filled ? INK.text : colour;
  const middle = y + TILE.height / 2;
  const mark = filled ? undefined : MARKS[title];
  return [
    `<rect x="${x}" y="${y}" width="${TILE.width}" height="${TILE.height}" rx="12" ${paint}/>`,
    mark
      ? `<path transform="translate(${x + 18} ${middle})" d="${mark}" ${paint.replace('"3"', '"5"')} stroke-linecap="round"/>`
      : text(x + 16, middle + (detail ? -6 : 9), elide(title, 17 - String(count).length), 26, ink),
    detail ? text(x + 16, middle + 26, detail, 22, ink) : "",
    text(x + TILE.width - 16, middle + 11, String(count), 32, ink, "end"),
  ].join("");
}
