import type { KnownBlock } from "@slack/types";
import { z } from "zod";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { Reader } from "../../locales/wording.ts";
import type { Store } from "../../store/store.ts";
import { MINUTE } from "../../util/duration.ts";
import type { Card } from "../../views/card.ts";
import { impatient } from "../impatient.ts";
import { type CardChange, type ChatPlatform, type Draft, MessageRefused, type SentPost } from "../platform.ts";
import type { OnFatal } from "../service.ts";
import type { SlackApi } from "./api.ts";
import { digestOf, shareOnce, showPicture } from "./attachments.ts";
import type { FilePlace } from "./files.ts";
import { readHistory } from "./history.ts";
import { LimitedApi } from "./limits.ts";
import { render, type Rendered, TITLE_ID } from "./render.ts";

/** A message that gives one of these to an edit has to be posted anew. */
const GONE = /^(message_not_found|cant_update_message|edit_window_closed|block_mismatch)$/;
const NO_THREAD =
  /^(thread_not_found|cannot_reply_to_message|restricted_action_(thread_locked|non_threadable_channel))$/;

const posted = z.object({ ts: z.string() });
const person = z.object({ user: z.object({ name: z.string() }) });

type Message = Pick<Rendered, "text" | "blocks">;
type Memory = Pick<Store, "usernames" | "rateLimiter" | "nonces">;

/** The store may hold ids from another chat service. */
const isMessageId = (id = ""): boolean => /^\d+\.\d+$/.test(id);

/** A thread has no id of its own, so it goes by `CHANNEL/MESSAGE`. */
function placeOf(address: string, replyTo?: string): FilePlace {
  const [channel = address, thread = replyTo] = address.split("/");
  return { channel, thread: isMessageId(thread) ? thread : undefined };
}

/** Sends channel messages over the Web API alone, so that any number of workers can do so beside one gateway. */
export class SlackPlatform implements ChatPlatform {
  /** Slack allows a channel one post a second, but a whole workspace only 50 edits a minute. */
  readonly pace = {
    post: { gap: 1.1, burst: 1 },
    stage: { gap: 0.8, burst: 10, isShared: true },
    progress: { gap: 1.1, burst: 1, isShared: true },
  };
  readonly slowEditsAfter = Infinity;
  private readonly api: LimitedApi;
  private readonly store: Memory;
  private readonly ask = impatient();

  constructor(api: SlackApi, store: Memory, cardPace: number, onFatal: OnFatal) {
    this.store = store;
    this.api = new LimitedApi(api, store.rateLimiter.windows, cardPace, (code) =>
      onFatal(new UserError(say("slackGateway.badBotToken", { code }))),
    );
  }

  async draft({ picture, ...card }: Card, reader: Reader, { isLive = false } = {}): Promise<Draft> {
    const { files, ...message } = await render(card, reader, { usernames: { get: (id) => this.nameOf(id) } });
    // Few people follow a thread, so only a reply that brings files goes there. A ping or a recovery stays in sight.
    const placeFor = (channel: string, replyTo?: string): FilePlace => placeOf(channel, card.files && replyTo);
    const attach: Draft["attach"] = async (address, id, attaching) => {
      const { channel, thread = id } = placeFor(address, attaching.replyTo);
      await shareOnce(this.api, files, { channel, thread }, attaching);
      if (!picture) return;
      await showPicture(this.api, picture, { channel, thread }, attaching, (image) =>
        this.edit(channel, id, { ...message, blocks: withImage(message.blocks, image) }),
      );
    };
    return {
      content: JSON.stringify([message, picture && digestOf("", picture.svg), files.map(({ data }) => data.length)]),
      title: message.blocks.find(({ type }) => type === "header")?.block_id,
      signature: "",
      post: (channel, nonce, replyTo) =>
        this.postOnce(placeFor(channel, replyTo), nonce, message, isLive ? "post" : undefined),
      edit: (channel, id, change) => this.edit(placeOf(channel).channel, id, message, isLive ? change : undefined),
      attach: picture || files.length > 0 ? attach : undefined,
    };
  }

  /** A worker that stalled may post what another has posted since. The later message is then taken back. */
  private async postOnce(place: FilePlace, nonce: string, message: Message, live?: CardChange): Promise<string> {
    const earlier = await this.ask(() => this.store.nonces.get(nonce));
    return earlier ?? this.keepFirst(place.channel, nonce, await this.post(place, nonce, message, live));
  }

  private async keepFirst(channel: string, nonce: string, ts: string): Promise<string> {
    const first = (await this.ask(() => this.store.nonces.claim(nonce, ts))) ?? ts;
    if (first !== ts) await this.api.call("chat.delete", { channel, ts }, z.unknown()).catch(() => undefined);
    return first;
  }

  private async post(place: FilePlace, nonce: string, message: Message, live?: CardChange): Promise<string> {
    const { channel, thread } = place;
    // The whole workspace may read metadata, so it holds nothing but the nonce.
    const metadata = { event_type: "gpubot_card", event_payload: { nonce } };
    const options = { channel, thread_ts: thread, ...message, metadata, unfurl_links: false, unfurl_media: false };
    try {
      return (await this.api.call("chat.postMessage", options, posted, live)).ts;
    } catch (error) {
      if (!(thread && error instanceof MessageRefused && NO_THREAD.test(error.message))) throw error;
      return this.post({ channel }, nonce, message, live);
    }
  }

  private async edit(channel: string, ts: string, message: Message, live?: CardChange): Promise<boolean> {
    if (!isMessageId(ts)) return false;
    try {
      await this.api.call("chat.update", { channel, ts, ...message }, z.unknown(), live);
      return true;
    } catch (error) {
      if (error instanceof MessageRefused && GONE.test(error.message)) return false;
      throw error;
    }
  }

  async openThread(channel: string, id: string): Promise<string | undefined> {
    return isMessageId(id) ? `${channel}/${id}` : undefined;
  }

  async findPost(
    address: string,
    _signature: string,
    sentAt: number,
    { nonce, replyTo }: SentPost,
  ): Promise<string | undefined> {
    const { channel, thread } = placeOf(address, replyTo);
    for (const place of thread ? [{ channel, thread }, { channel }] : [{ channel }]) {
      const recent = await readHistory(this.api, place, sentAt - MINUTE);
      const found = recent.find(({ metadata }) => metadata?.event_payload?.nonce === nonce);
      if (found) return this.keepFirst(channel, nonce, found.ts);
    }
    return undefined;
  }

  async recentCards(channel: string): Promise<{ id: string; title: string }[]> {
    return (await readHistory(this.api, { channel })).toReversed().flatMap(({ ts, bot_id, blocks }) => {
      const mark = blocks?.[0]?.block_id;
      return bot_id && mark?.startsWith(TITLE_ID) ? { id: ts, title: mark.slice(TITLE_ID.length) } : [];
    });
  }

  /** The store knows whoever has sent a command, unless it was emptied since. */
  private async nameOf(id: string): Promise<string | undefined> {
    const { usernames } = this.store;
    const known = await this.ask(() => usernames.get(id));
    if (known) return known;
    const name = (await this.api.call("users.info", { user: id }, person).catch(() => undefined))?.user.name;
    if (name) await this.ask(() => usernames.set(id, name));
    return name;
  }
}

function withImage(blocks: readonly KnownBlock[], image: KnownBlock): KnownBlock[] {
  const buttons = blocks.filter(({ type }) => type === "actions");
  return [...blocks.filter((block) => !buttons.includes(block)), image, ...buttons];
}
