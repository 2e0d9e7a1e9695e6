import type { HealthProblem } from "../doctor/checkup.ts";
import { code, joined, say } from "../locales/phrase.ts";
import type { Moment } from "../snapshot/snapshot.ts";
import type { Card } from "./card.ts";
import { dated } from "./staleness.ts";

export function doctorCard(problems: readonly HealthProblem[], moment: Moment): Card {
  const faults = problems.filter(({ severity }) => severity === "fault").length;
  const sections = problems.map(({ severity, summary, evidence = [], fix, commands = [] }) => ({
    heading: joined(" ", severity === "fault" ? "❌" : "⚠️", summary),
    lines: [...evidence.map((line) => joined(" ", "•", line)), say("doctor.fix", { text: fix }), ...commands.map(code)],
  }));
  // Old data is no ground for saying that all is well.
  const hasVerdict = problems.length > 0 || moment.link === "current";
  const verdict =
    problems.length === 0 ? say("doctor.well") : say("doctor.verdict", { faults, warnings: problems.length - faults });
  const tone = faults > 0 || moment.link !== "current" ? "bad" : problems.length > 0 ? "waiting" : "good";
  return dated(
    {
      tone,
      title: say("doctor.title"),
      sections: hasVerdict ? [{ lines: [verdict] }, ...sections] : [],
      overflow: "doctor.txt",
    },
    moment,
  );
}

export function bundleCard(text: string, moment: Moment): Card {
  return dated(
    {
      tone: "neutral",
      title: say("bundle.title"),
      sections: [{ lines: [say("bundle.holds")] }],
      files: [{ name: "gpubot-bundle.json", data: text }],
    },
    moment,
  );
}
