import type { Login, Token } from "../domain/token.ts";

/** A person's tokens in one group, newest first. */
export interface TokenList {
  readonly tokens: readonly Token[];
  readonly url: string;
  /** This is the only place where a token's text is ever shown. */
  readonly made?: { readonly token: Token; readonly text: string };
  readonly confirmed?: { readonly token: Token; readonly login: Login };
  readonly revoked?: Token;
}
