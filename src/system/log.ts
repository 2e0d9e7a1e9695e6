import { type Logger, pino } from "pino";

export type { Logger };

export function createLogger(level: string): Logger {
  return pino({
    level,
    base: { pid: process.pid },
    // Only the stack is logged, since libraries attach requests to their errors, with tokens and passwords in them.
    serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : String(error)) },
  });
}

export const messageOf = (error: unknown): string =>
  error instanceof AggregateError && !error.message
    ? error.errors.map(messageOf).join("; ")
    : error instanceof Error
      ? error.message
      : String(error);
