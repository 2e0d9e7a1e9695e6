import { z } from "zod";
import { joined, say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { showBytes } from "../snapshot/quantity.ts";
import type { Words } from "../views/json/json.ts";

export const errorShape = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

/** A refusal with a status of its own. */
export class HttpError extends UserError {
  readonly status: number;
  /** How many milliseconds the client should wait before it tries again. */
  readonly retryAfter: number | undefined;

  constructor(status: number, reason: Text, retryAfter?: number) {
    super(reason);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

const STATUS_OF: Readonly<Record<string, number>> = {
  "refusal.notFound": 404,
  "refusal.staffOnly": 403,
  "feature.off": 403,
  "tokens.onlyInChat": 403,
  "run.outcomeUnknown": 503,
  "access.unreachable": 503,
};

const fastifyError = z.object({ code: z.string().startsWith("FST_"), statusCode: z.number().lt(500) });

/** Returns what to tell the client, or undefined for a bug. No input is repeated, since it may hold a secret. */
export function refusalOf(error: unknown, maxBytes: number): UserError | undefined {
  if (error instanceof UserError) return error;
  if (error instanceof StoreUnavailable) return new HttpError(503, say("refusal.storeAway"));
  const status = fastifyError.safeParse(error).data?.statusCode;
  if (status === 413) return new HttpError(status, say("api.tooLarge", { max: showBytes(maxBytes) }));
  return status === undefined ? undefined : new HttpError(status, say("api.notJson"));
}

export const badInput = ({ issues }: z.ZodError): HttpError =>
  new HttpError(
    400,
    say("api.badInput", {
      problems: joined(
        "; ",
        ...issues.slice(0, 8).map(({ path, message }) => [...path, message.slice(0, 200)].join(": ")),
      ),
    }),
  );

export const statusOf = (error: UserError): number =>
  error instanceof HttpError ? error.status : (STATUS_OF[error.code ?? ""] ?? 422);

export const errorJson = ({ code, reasons }: UserError, words: Words): z.infer<typeof errorShape> => ({
  error: { code: code ?? "refused", message: reasons.map(words).join("\n") },
});
