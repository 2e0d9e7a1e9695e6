import { present, unique } from "../../util/collections.ts";
import { isException, type Line, PROGRESS, RECOVERY } from "./lines.ts";
import { firstMatch, SIGNATURES } from "./signatures/index.ts";

/** A launcher or a server prints these about an error that came before. A child's death by some signals is a cause. */
const WRAPPERS = [
  /ChildFailedError|failed \(exitcode: (?!-[79]\))|exits with return code = (?!-[79]\b)/,
  /CalledProcessError(?!.{0,900}SIGKILL)|ProcessRaisedException|ProcessExitedException(?!.{0,60}SIGKILL)/,
  /Engine ?(core|process)? ?(initialization failed|failed to start|encountered a)(?!.{0,120}-9\})/i,
  /WorkerProc (initialization failed|failed to start|hit an)|Engine(Dead|Generate)Error|Worker (failed with error|proc .{0,60} died)/,
  /RayTaskError|RayActorError|ActorDiedError|TrainingFailedError|TuneError|Job '.{1,80}' failed|Job entrypoint command failed/,
  /Caught \w+ in (DataLoader worker|replica|pin memory)|because of the following error|failed to be inspected|DatasetGenerationError/,
  /failed to load all models|Shard(CannotStart| \d+ failed to start)|Application startup failed|Error building extension/,
  /^make(\[\d+\])?: \*\*\*|^ERROR conda\.cli|mpirun (detected|noticed)|^Error: exit status \d|level=\w+ msg="sub-process exited/,
  /ORTE was unable to|^Error: (ShardFailed|DownloadError|WebserverFailed)|Received sigquit from a child|torch_extensions\/.{1,200}cannot open shared/,
];

/** These follow from the error right before them, if there is one. */
const ECHOES = [
  /device-side assert triggered|CUBLAS_STATUS_(EXECUTION_FAILED|NOT_INITIALIZED)|DNN library (initialization failed|is not found)/,
  /NCCL (error|communicator was aborted)|^nccl\w+Error|collective operation timeout|setting up NCCL communicator|Connection (closed|reset) by (remote )?peer/,
  /DataLoader worker .{1,40} exited unexpectedly|Pin memory thread exited|BrokenPipeError|^EOFError$|CancelledError|ZMQError: Operation not supported/,
  /SignalException|KeyboardInterrupt|^SystemExit|Segmentation fault|Aborted( \(core dumped\)|$)/,
  /CUDA error: (unrecognized error code|unknown error)|cuDNN error: CUDNN_STATUS_|Failed to get convolution algorithm|JIT compilation failed/,
  /Blas \w+ launch failed|without BLAS support|Could not load Llama model/,
  /([Ff]ailed|[Uu]nable) to load (the )?model|Engine deserialization failed|(not|to) deserialize (cuda )?engine|attribute 'create_execution_context'/,
];

const ERROR_LINE =
  /^(\[?(ERROR|FATAL|CRITICAL)\b|([Ee]rror|[Ff]atal):)|Segmentation fault|Memory access fault|failed \(exitcode|return code = /;
const COMPILER_ERROR = /^[^\s(:]{1,300}[(:]\d[\d:,)]{0,20}: (fatal )?error\b/;
const FRAME = /^\s*(\+ Exception Group |Original )?Traceback \(most|^\s+File "/;
const JAVA_FRAME = /^\s+(at \S{1,400}\(|\.\.\. \d+ (more|common))/;
/** Java prints an exception's causes after it, and so does Py4J. */
const JAVA_CAUSE = /^(?:Caused by)?: (?=[\w$.]{1,200}(?:Exception|Error)\b)/;
/** SGLang kills itself once a child has failed, which would pass for a lack of memory. */
const SELF_KILL = /Received sigquit from a child/;
const NOISE = /^(\s|[-=+|*#]|"\/|wandb:|frame #)|NCCL INFO/;
/** A message's further lines seldom begin as a program's own output does. */
const OWN_OUTPUT = /^([a-z]+:? |\[|\d{4}-)/;
const MAX_MESSAGE_LINES = 16;

interface LoggedError {
  readonly lines: [string, ...string[]];
  readonly process: string;
  readonly isException: boolean;
  /** Python says that the error before it is its direct cause. */
  readonly isCaused: boolean;
  /** The traceback reaches the interpreter's own start, so nothing caught it. */
  readonly isUncaught: boolean;
  /** The other output between this error and the next. */
  readonly after: string[];
}

/** Splits a log into its errors, each with its message and without its frames. */
function errorsIn(lines: readonly Line[]): LoggedError[] {
  const errors: LoggedError[] = [];
  const START = { inTraceback: false, isCaused: false, isUncaught: false, isIgnored: false };
  let next = { ...START };
  for (const { text, process, isQuiet } of lines) {
    const last = errors.at(-1);
    const endsTraceback = next.inTraceback && /^[\w.]+[A-Z.]\w+(: |$)/.test(text);
    if (JAVA_FRAME.test(text)) continue;
    if (JAVA_CAUSE.test(text) && last?.isException && last.after.length === 0) {
      last.lines.unshift(text.replace(JAVA_CAUSE, ""));
      last.lines.splice(MAX_MESSAGE_LINES);
    } else if (FRAME.test(text)) {
      next.inTraceback = true;
      next.isUncaught ||= text.includes("_run_module_as_main");
    } else if (text.startsWith("The above exception was the direct cause")) next.isCaused = true;
    else if (/^(Exception ignored|--- Logging error|Error in atexit)/.test(text)) next.isIgnored = true;
    else if (endsTraceback || isException(text)) {
      const isHandled = isQuiet || next.isIgnored || (!next.inTraceback && RECOVERY.test(text));
      if (!isHandled) errors.push({ ...next, lines: [text.trim()], process, isException: true, after: [] });
      next = { ...START };
    } else if (!text || (next.inTraceback && /^\s/.test(text)) || text.startsWith("During handling of the")) continue;
    else if (isQuiet || RECOVERY.test(text.slice(0, 160))) last?.after.push(text);
    else if (last && continues(last, text)) last.lines.push(text.trim());
    else if (isError(text)) errors.push({ ...START, lines: [text.trim()], process, isException: false, after: [] });
    else last?.after.push(text);
    if (SELF_KILL.test(text)) break;
  }
  return errors;
}

function isError(text: string): boolean {
  // Most of a log is progress, which is not worth trying every signature on.
  if (PROGRESS.test(text) && !/error|fail|memory/i.test(text)) return false;
  return ERROR_LINE.test(text) || isAmong(WRAPPERS, text) || firstMatch(SIGNATURES, [text.trim()]) !== undefined;
}

function continues({ isException: hasMessage, lines, after }: LoggedError, text: string): boolean {
  if (!hasMessage || after.length > 0 || lines.length >= MAX_MESSAGE_LINES) return false;
  const standsAlone = ERROR_LINE.test(text) || isAmong(WRAPPERS, text) || /^Killed$|: line \d+: /.test(text);
  return !standsAlone && (lines.at(-1)?.endsWith(":") === true || !(OWN_OUTPUT.test(text) || PROGRESS.test(text)));
}

const isAmong = (patterns: readonly RegExp[], text: string): boolean => patterns.some((one) => one.test(text));
/** A vague line says that something failed, and leaves the reason to another line. */
export const isVague = (text: string): boolean => isAmong(WRAPPERS, text) || isAmong(ECHOES, text);
const isWrapper = ({ lines }: LoggedError): boolean => isAmong(WRAPPERS, lines[0]);
/** An echo whose message tells a cause counts as an error of its own. */
const isEcho = ({ lines }: LoggedError): boolean =>
  lines.slice(0, 2).some((text) => isAmong(ECHOES, text)) &&
  (firstMatch(SIGNATURES, lines)?.cause ?? "peer-lost") === "peer-lost";
const outputAfter = (errors: readonly LoggedError[]): string[] =>
  errors.flatMap(({ after }) => after).filter((text) => !NOISE.test(text));

/** Whether the program went on after the first of these errors. Other ranks, and buffers, may print a little more. */
function isSurvived(errors: readonly LoggedError[]): boolean {
  const output = outputAfter(errors);
  if (errors[0]?.isUncaught && errors.length === 1) return false;
  const isWrapped = errors.some(isWrapper);
  const maxLines = isWrapped ? 60 : errors[0]?.isException ? 6 : 12;
  const maxProgress = isWrapped && !errors.some(isEcho) ? 8 : 1;
  return (
    output.filter((text) => !/warn/i.test(text)).length > maxLines ||
    output.some((text) => RECOVERY.test(text)) ||
    unique(output.filter((text) => PROGRESS.test(text))).length > maxProgress
  );
}

/** Whether an error is part of the same failure as the one after it. A process dies only once. */
function leadsTo(earlier: LoggedError, later: LoggedError): boolean {
  if (later.isCaused) return true;
  if (outputAfter([earlier]).length > 0) return false;
  if (!later.isException) return !earlier.isException || !firstMatch(SIGNATURES, later.lines);
  return earlier.isException ? earlier.process !== later.process : isAmong(ECHOES, later.lines[0]);
}

/** Returns the errors that ended the program, the root cause first. */
function fatalErrors(errors: readonly LoggedError[]): LoggedError[] {
  const end = errors.findLastIndex((error) => !isWrapper(error) && !isEcho(error));
  const [last, ...following] = errors.slice(Math.max(0, end));
  if (!last || end < 0 || isSurvived([last, ...following])) {
    const rest = errors.slice(end + 1).slice(-50);
    const fresh = rest.filter((_, index) => !isSurvived(rest.slice(index)));
    return fresh.some(isEcho) ? fresh.filter(isEcho) : fresh;
  }
  const chain = [last];
  for (const earlier of errors.slice(0, end).toReversed()) {
    if (!leadsTo(earlier, chain[0] ?? last)) break;
    chain.unshift(earlier);
  }
  const causes = chain.filter((error) => !isWrapper(error) && !isEcho(error));
  const echoes = following.filter(isEcho);
  // An echo that comes long after an error is a failure of its own.
  const between = outputAfter([last]);
  const wentOn = echoes[0]?.process === last.process && between.some((text) => PROGRESS.test(text));
  if (echoes.length > 0 && !following.some(isWrapper) && (wentOn || between.length > 3)) return echoes;
  return last.isException ? causes : [...causes, ...echoes];
}

/** A message that ends in a colon, or only counts errors, says what is wrong on its next lines. */
const quoteOf = ({ lines }: LoggedError): string =>
  /:$|validation errors? for/.test(lines[0]) ? lines.slice(0, 3).join(" ").slice(0, 1000) : lines[0];

/** Returns the program's last complaint before a vague line. Of several logged errors in a row, the first is the cause. */
function complaintBefore(vague: string, lines: readonly Line[]): string | undefined {
  const recent = lines.slice(lines.findLastIndex(({ text }) => PROGRESS.test(text) || RECOVERY.test(text)) + 1);
  // A launcher's child may have left without a traceback, and without a logger.
  const isOfLauncher = isAmong(WRAPPERS, vague);
  const end = recent.findIndex(({ text }) => (isOfLauncher ? isAmong(WRAPPERS, text) : text.trim() === vague));
  const before = (end < 0 ? recent : recent.slice(0, end))
    .filter(({ text, isQuiet }) => !isQuiet && !NOISE.test(text) && !FRAME.test(text))
    .slice(isOfLauncher ? -10 : -3);
  const last = before.findLastIndex(
    ({ text, isLoud }) => isLoud || (isOfLauncher && /error|exception|fatal|fail|not found|denied/i.test(text)),
  );
  const first = before.slice(0, last + 1).findLastIndex(({ isLoud }) => !isLoud) + 1;
  return before[Math.min(first, last)]?.text;
}

/** Returns the few lines that say why a program ended, if it ended badly. The most telling comes first. */
export function fatalLines(lines: readonly Line[]): string[] {
  const errors = fatalErrors(errorsIn(lines));
  const known = firstMatch(
    SIGNATURES,
    errors.flatMap((error) => error.lines),
  );
  if (known) return [known.line];
  const exceptions = errors.filter((error) => error.isException && !isWrapper(error));
  const compiler = exceptions.length === 0 && lines.find(({ text }) => COMPILER_ERROR.test(text));
  if (compiler) return [compiler.text];

  const told = exceptions.length > 0 ? exceptions : errors;
  const quotes = unique(told.map(quoteOf));
  const [first] = told;
  if (!first || !told.every(({ lines: [text] }) => isVague(text))) return quotes.slice(0, 2);
  const complaint = complaintBefore(first.lines[0], lines);
  if (told.every(isWrapper)) return present(complaint ?? quotes[0]);
  return present(complaint, ...quotes).slice(0, 2);
}
