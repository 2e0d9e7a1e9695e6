import { type Logger, pino } from "pino";

export type { Logger };

export function createLogger(level: string): Logger {
  return pino({
    level,
    base: { pid: process.pid },
    // Libraries hang requests on their errors, with tokens, passwords and environment values in them.
    serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : String(error)) },
  });
}

export const messageOf = (error: unknown): string =>
  error instanceof AggregateError && !error.message
    ? error.errors.map(messageOf).join("; ")
    : error instanceof Error
      ? error.message
      : String(error);
