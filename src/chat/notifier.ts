import type { Notifier, ShownRun } from "../controllers/notifier.ts";
import type { Services } from "../controllers/services.ts";
import { messageKeys } from "../domain/run-keys.ts";
import { noticeCard } from "../views/notices.ts";
import { readCardTitle } from "../views/run.ts";
import { groupReader } from "./audiences.ts";
import type { CardDelivery } from "./delivery.ts";
import type { ChatPlatform } from "./platform.ts";

/** Delivers the controllers' notices to the groups' channels. */
export function chatNotifier(
  platform: ChatPlatform,
  delivery: CardDelivery,
  { store }: Pick<Services, "store">,
): Notifier {
  return {
    async tell(group, notice) {
      const { key, kind } = notice;
      // An idle notice is not edited, since its figures change every second and one reminder is enough.
      if (kind === "idle-gpu" && (await delivery.hasArrived(key))) return true;
      const outgoing = { key, channel: group.channel, reader: groupReader(group), card: noticeCard(notice) };
      return (await delivery.deliver({ ...outgoing, editOnly: kind === "run-lost" })) !== undefined;
    },
    async shownRuns({ channel }) {
      const shown = new Map<string, ShownRun>();
      for (const { id: messageId, title } of await platform.recentCards(channel)) {
        const { id, stage } = readCardTitle(title) ?? {};
        if (!id || !stage) continue;
        const resume = async (): Promise<void> => {
          await store.deliveries.set(id, { format: 1, reposts: 0, messageId });
          // A running dev shell has had its guide already, so it is not posted again.
          if (stage === "running")
            await store.deliveries.set(messageKeys({ id, attempt: { number: 1 } }).guide, { format: 1, reposts: 0 });
        };
        shown.set(id, { stage, resume });
      }
      return shown;
    },
  };
}
