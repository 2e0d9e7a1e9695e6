import type { Notice } from "../answers/notices.ts";
import { duration, joined, say, time, user } from "../locales/phrase.ts";
import { STOP_REASONS } from "../manifests/gpu-time.ts";
import { KEEP_LABEL } from "../scheduler/leftovers.ts";
import { type Card, note } from "./card.ts";

export function noticeCard(notice: Notice): Card {
  switch (notice.kind) {
    case "idle-gpu": {
      const { name, author, idleFor, waiting } = notice;
      const line = say("idle.nudge", { who: author ? user(author) : "", name, idle: duration(idleFor), waiting });
      return { ...note("waiting", line), ping: author };
    }
    case "sweep-warning": {
      const { names, dueAt, maxAge } = notice;
      return note(
        "waiting",
        say("sweep.warning", { names, at: time(dueAt), after: duration(maxAge), label: KEEP_LABEL }),
      );
    }
    case "scaled-down":
      return note("waiting", say("apply.scaledDown", { name: notice.name, why: STOP_REASONS[notice.rule] }));
    default:
      return {
        ...note("bad", say("loss.card")),
        title: joined(" · ", joined(" ", "❌", say("loss.stage")), notice.key),
      };
  }
}
