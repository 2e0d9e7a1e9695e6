import {
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  parseAllDocuments,
  type Scalar,
} from "yaml";
import { say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { sum } from "../util/collections.ts";
import { unpasted, withoutBlanks } from "../util/yaml.ts";

/** Cost is counted in characters after expanding aliases. Nodes and aliases cost extra, since they take time. */
const COST = { node: 40, alias: 1000, max: 2_000_000 };
const DEEPEST = 40;
/**
 * This allows about 8,000 lines. Parsing holds up every other command, and half a megabyte of brackets takes seconds.
 */
const MAX_TOKENS = 60_000;

const HINTS: Partial<Record<ErrorCode, Text>> = { TAB_AS_INDENT: say("apply.yaml.tab") };

/** Reads the files of one upload as kubectl would, under one shared size limit. An error never quotes the text. */
export class YamlReader {
  private spent = 0;
  private tokens = 0;

  documentsOf(pasted: string): unknown[] {
    const text = unpasted(pasted);
    for (const _ of new Lexer().lex(text))
      if (++this.tokens > MAX_TOKENS) throw new UserError(say("apply.yaml.tooComplex"));
    const lines = new LineCounter();
    const refuse = (offset: number | undefined, hint: Text): never => {
      throw new UserError(say("apply.yaml.broken", { line: lines.linePos(offset ?? 0).line, hint }));
    };
    try {
      // The library's own checks of keys and aliases take quadratic time, and miss merges.
      const options = {
        version: "1.1",
        lineCounter: lines,
        prettyErrors: false,
        uniqueKeys: false,
        logLevel: "error",
      } as const;
      return parseAllDocuments(text, options).map((document) => {
        const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
        if (error) refuse(error.pos[0], HINTS[error.code] ?? say("apply.yaml.syntax"));
        const cost = this.spent + prepare(document.contents, refuse);
        if (cost > COST.max) throw new UserError(say("apply.yaml.tooComplex"));
        this.spent = cost;
        return withoutBlanks(JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: -1 }))));
      });
    } catch (error) {
      throw error instanceof UserError ? error : new UserError(say("apply.yaml.tooComplex"));
    }
  }
}

/** Corrects the scalars, refuses repeated keys and unknown aliases, and returns the cost. */
function prepare(root: unknown, refuse: (offset: number | undefined, hint: Text) => never): number {
  const anchors = new Map<string | undefined, number>();
  function costOf(node: unknown, depth: number): number {
    if (depth > DEEPEST) return Infinity;
    if (isAlias(node))
      return COST.alias + (anchors.get(node.source) ?? refuse(node.range?.[0], say("apply.yaml.alias")));
    if (!isScalar(node) && !isMap(node) && !isSeq(node)) return node ? Infinity : 0;
    anchors.delete(node.anchor);
    const own = isScalar(node) ? mend(node) : sum(childrenOf(node), (child) => costOf(child, depth + 1));
    anchors.set(node.anchor, COST.node + own);
    return COST.node + own;
  }
  function childrenOf(node: Node): unknown[] {
    if (!isMap(node)) return isSeq(node) ? node.items : [];
    const seen = new Set<unknown>();
    return node.items.flatMap(({ key, value }) => {
      if (!isScalar(key)) return refuse(node.range?.[0], say("apply.yaml.template"));
      if (seen.has(key.value)) refuse(key.range?.[0], say("apply.yaml.repeated"));
      seen.add(key.value);
      return [key, value];
    });
  }
  return costOf(root, 0);
}

/** Unlike the library, kubectl takes `2026-03-02`, `1:30` and `.` for text, and `0o644` for a number. Returns the length. */
function mend(scalar: Scalar): number {
  const { value, source = "", format, type } = scalar;
  if (value instanceof Date || format === "TIME" || Number.isNaN(value)) scalar.value = source;
  if (type === "PLAIN" && /^0o[0-7]+$/.test(source)) scalar.value = Number(source);
  return source.length;
}
