/** What one tool measured in the first launch of a kernel. Later launches may get other data and warmer caches. */
export interface Launch {
  /** The kernel's name as the tool prints it, which is usually mangled. */
  readonly symbol: string;
  readonly ms?: number;
  /**
   * The traffic between the multiprocessors and the L2 cache, the only kind that all three tools count for each kernel.
   */
  readonly l2Bytes?: number;
  readonly l1MissPercent?: number;
  /** Why the simulator's counters are not those of this whole launch alone. */
  readonly flaw?: "cutShort" | "overlapped";
}

/** Returns `ns::scale` for `_ZN2ns5scaleIfEEvPT_` or `void ns::scale<float>(float *)`. */
export function functionName(symbol: string): string {
  const start = /^_Z(N?)L?(?=\d)/.exec(symbol);
  if (!start) return symbol.replace(/^void /, "").split(/[<(]/, 1)[0] || symbol;
  const parts: string[] = [];
  let rest = symbol.slice(start[0].length);
  do {
    const size = /^L?(\d{1,4})/.exec(rest);
    if (!size) break;
    const end = size[0].length + Number(size[1]);
    parts.push(rest.slice(size[0].length, end));
    rest = rest.slice(end);
  } while (start[1]);
  return parts.filter((part) => !part.startsWith("_GLOBAL__N")).join("::") || symbol;
}
