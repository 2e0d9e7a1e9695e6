import type { AppServices } from "../app/services.ts";
import { tokenIdOf } from "../app/tokens.ts";
import type { Group } from "../domain/group.ts";
import type { Token } from "../domain/token.ts";
import { say } from "../locales/phrase.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { within } from "../system/time.ts";
import { SECOND } from "../util/duration.ts";
import { HttpError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

export interface Bearer {
  readonly token: Token;
  readonly group: Group;
}

interface Membership {
  readonly askedAt: number;
  readonly isMember: Promise<boolean | undefined>;
}

/** Finds whose a token is, and whether the chat service still has them in its group. */
export class Authenticator {
  private readonly services: AppServices;
  private readonly memberships = new Map<string, Membership>();
  private readonly confirmedAt = new Map<string, number>();

  constructor(services: AppServices) {
    this.services = services;
  }

  async bearerOf(authorization: string | undefined): Promise<Bearer> {
    const { store, settings, directory } = this.services;
    const text = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
    if (!text) throw new HttpError(401, say("api.noToken"));
    const token = await store.tokens.find(tokenIdOf(text));
    if (token === "pending") throw new HttpError(401, say("api.pending"));
    if (!token || token.expiresAt <= Date.now()) throw new HttpError(401, say("api.badToken"));
    const group = settings.groups.find(({ name, channel }) => name === token.group && channel === token.channel);
    if (!group && !directory.records) throw new StoreUnavailable("the groups have not been read");
    if (!group || !(await this.isMember(token, group)))
      throw new HttpError(401, say("api.left", { group: token.group }));
    return { token, group };
  }

  private async isMember({ id, user, createdAt }: Token, group: Group): Promise<boolean> {
    const now = Date.now();
    const whose = `${user}/${group.channel}`;
    let known = this.memberships.get(whose);
    // A token is made in the group's channel, so an earlier "no" does not count against it.
    if (!known || now - known.askedAt > LIMITS.membership || known.askedAt < createdAt)
      this.memberships.set(whose, (known = { askedAt: now, isMember: this.ask(user, group) }));
    const isMember = await known.isMember;
    if (isMember !== undefined) {
      this.confirmedAt.set(id, isMember ? known.askedAt : -Infinity);
      return isMember;
    }
    if (now - (this.confirmedAt.get(id) ?? createdAt) < LIMITS.membershipInOutage) return true;
    throw new HttpError(503, say("api.chatAway"), LIMITS.membership);
  }

  /** Returns undefined if the chat service does not answer. */
  private async ask(user: string, { channel, role }: Group): Promise<boolean | undefined> {
    const { server, settings, log } = this.services;
    const admits = (roles: readonly string[] | undefined): boolean =>
      roles !== undefined && (!role || roles.some((held) => held === role || held === settings.staff.role));
    const asking = server.rolesIn(channel, user).then(admits, (err: unknown) => {
      log.warn({ err }, "cannot check a token's owner");
      return undefined;
    });
    return within(5 * SECOND, asking);
  }
}
