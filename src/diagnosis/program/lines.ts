import { cleanText } from "../../util/log-text.ts";

/** One line of a log. */
export interface Line {
  readonly raw: string;
  /** The line without what launchers and loggers put before it. */
  readonly text: string;
  /** The rank or process that printed it, if the line says. */
  readonly process: string;
  /** The line is a warning or a notice, so it is never what ended the program. */
  readonly isQuiet: boolean;
  /** Its logger marks it as an error, as those of C++ libraries do. */
  readonly isLoud: boolean;
}

/** This matches the tags of torchrun, MPI, vLLM, Ray and DeepSpeed. */
const PROCESS =
  /^(?:(?:\[[a-z]{0,10}\d+\]:|\[\d+,\d+\]<std\w+>:|\([^()]{0,80}pid=\d+[^()]{0,40}\)|(?:[a-z][\w.-]{0,60}-\d+|[\d.]{1,15}):(?= )) ?){0,3}/;
/** This matches the loggers that put their prefix before every line of a traceback, and an exception group's margin. */
const LOGGER =
  /^(?:(?:[A-Z]{4,8} \d\d-\d\d [\d:.]{8,15} \[?[\w./-]{1,80}:\d+\]|\[?[IWEF]\d{4} [\d:.]{8,20} {1,8}(?:\d+ )?[\w./-]{1,120}:\d+\]|\[?\d{4}-\d\d-\d\d[T ][\d:.,]{8,18}Z?\]?(?:[ |:-]{1,3}\[?(?:ERROR|CRITICAL)\]?(?: [|-]|:)?)?| {2,8}\|) ?){0,2}/;
const QUIET =
  /(?<!NCCL )\bWARN(ING)?\b|\b(INFO|DEBUG)\b|[Ww]arning( \S{1,12})?:|(^|[ [])[WI](\d{4} |:onnx| \S{1,120}\.cc:)/;
const LOUD = /\b(ERROR|FATAL)\b|(^|[ [])[EF](\d{4} |:onnx|\] | \S{1,120}\.cc:)/;
/** TensorFlow logs this as an error whenever it is imported. */
const HARMLESS = /Unable to register cu\w+ factory/;

const EXCEPTION =
  /^ {0,8}(?:Exception in thread "[^"]{1,80}" )?(?:[\w.]{0,120}(?:Error|Exception|Interrupt)(?:\(\w+\))?(?:: |:?$)|what\(\): |panic: )/;
/** Go and shell programs print a plain `Error:`, which has no traceback and no further lines. */
export const isException = (text: string): boolean => EXCEPTION.test(text) && !text.startsWith("Error");

/** Every pattern meets lines of at most this length, which bounds its backtracking. */
const MAX_LENGTH = 1000;

export function lineOf(whole: string): Line {
  const raw = whole.slice(0, MAX_LENGTH).trimEnd();
  const process = PROCESS.exec(raw)?.[0] ?? "";
  const logger = LOGGER.exec(raw.slice(process.length))?.[0] ?? "";
  const text = raw.slice(process.length + logger.length);
  const head = isException(text) ? logger : logger + text.slice(0, 160);
  const isQuiet = QUIET.test(head) || HARMLESS.test(text);
  return { raw, text, process: process.trim(), isQuiet, isLoud: !isQuiet && LOUD.test(head) };
}

export const rawLinesOf = (log: string): string[] =>
  cleanText(log)
    .split("\n")
    .filter((line) => line.trim());

/** This matches a line that shows work being done. A progress bar does not, since it is drawn again as a program dies. */
export const PROGRESS =
  /\b(epoch|step|iter(ation)?|batch|trial|shard|episode)[ :=#[]{1,3}\d(?!.{0,40}%\|)|\bloss'?[ :=]{1,3}\d(?![^[]{0,60}\]$)|" 200\b|\| 200 \||throughput: [1-9]/i;

/** This matches a line which says that the program goes on. */
export const RECOVERY =
  /\b(retrying|retry (\d|with|in)|(will|to) retry in|will retry|trying again|(falling|falls|fell) back to|continuing|halving|(reducing|lowering) (the )?batch|recovered|skipping (the |this )?(batch|sample|file|step)|startup complete)/i;
