import { z } from "zod";
import type { SecretList } from "../../answers/secrets.ts";
import type { TokenList } from "../../answers/tokens.ts";
import { shortIdOf } from "../../domain/token.ts";
import { defineJson, instant, instantOf } from "./json.ts";

const secret = z.object({ name: z.string(), savedAt: instant, isReadable: z.boolean() });

export const secretsJson = defineJson(z.object({ secrets: z.array(secret) }), ({ secrets }: SecretList) => ({
  secrets: secrets.map(({ name, savedAt, isReadable }) => ({ name, savedAt: instantOf(savedAt), isReadable })),
}));

const token = z.object({ id: z.string(), device: z.string().optional(), createdAt: instant, expiresAt: instant });

export const tokensJson = defineJson(z.object({ tokens: z.array(token) }), ({ tokens }: TokenList) => ({
  tokens: tokens.map((one) => ({
    id: shortIdOf(one),
    device: one.device,
    createdAt: instantOf(one.createdAt),
    expiresAt: instantOf(one.expiresAt),
  })),
}));
