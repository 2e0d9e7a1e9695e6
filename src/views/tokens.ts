import type { TokenList } from "../answers/tokens.ts";
import { shortIdOf, type Token } from "../domain/token.ts";
import { code, joined, say, type Text, time } from "../locales/phrase.ts";
import { present } from "../util/collections.ts";
import type { Button, Card, Section } from "./card.ts";

const tokenLine = (token: Token): Text =>
  joined(
    " · ",
    code(shortIdOf(token)),
    token.device && code(token.device),
    say("tokens.dates", { made: time(token.createdAt), until: time(token.expiresAt) }),
  );

const revoke = (token: Token, label: Text): Button => ({
  action: "revoke",
  id: shortIdOf(token),
  label,
  style: "danger",
});

/** A reply about a new token has one button, which is for that token. A list has one for each. */
export function tokensCard({ tokens, url, made, confirmed, revoked }: TokenList): Card {
  const fresh = (made ?? confirmed)?.token;
  const others = fresh && tokens.length > 1 && say("tokens.others", { count: tokens.length - 1 });
  const sections: Section[] = fresh
    ? present<Section>(
        made && {
          lines: [say("tokens.made", { group: fresh.group })],
          block: `export GPUBOT_URL=${url}\nexport GPUBOT_TOKEN=${made.text}`,
        },
        confirmed && {
          lines: [
            say("tokens.confirmed", {
              device: confirmed.login.device,
              address: confirmed.login.address,
              group: fresh.group,
            }),
            say("tokens.notYours"),
          ],
        },
        { lines: present(tokenLine(fresh), made && say("tokens.orLogIn", { url }), others) },
      )
    : present<Section>(revoked && { lines: [say("tokens.revoked", { id: shortIdOf(revoked) })] }, {
        lines:
          tokens.length > 0
            ? [...tokens.map(tokenLine), say("tokens.orLogIn", { url })]
            : [say("tokens.none", { url })],
      });
  return {
    tone: fresh || revoked ? "good" : "neutral",
    title: say("tokens.title"),
    sections,
    buttons: fresh
      ? [revoke(fresh, say("tokens.revoke"))]
      : tokens.map((token) => revoke(token, joined(" ", say("tokens.revoke"), shortIdOf(token)))),
  };
}
