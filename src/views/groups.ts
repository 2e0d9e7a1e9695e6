import type { GroupList, RemovalQuestion, Removed, SetupDone, SetupQuestion } from "../answers/groups.ts";
import { atMost, channel, code, joined, say, type Text } from "../locales/phrase.ts";
import type { GroupPlan } from "../roster/plan.ts";
import { showAmount } from "../snapshot/quantity.ts";
import { present } from "../util/collections.ts";
import { type Card, note } from "./card.ts";
import { contentsSections } from "./files.ts";

function planLine({ groupSpec, steps, adopted, remarks, storage, record }: GroupPlan): Text {
  const created = steps.filter(
    (step) =>
      step !== "record" &&
      step !== "asker" &&
      step !== "members" &&
      step !== "gpus" &&
      step !== "sizes" &&
      step !== "volume",
  );
  const setsSizes = steps.includes("sizes") || steps.includes("quota");
  const { cpu, memory } = groupSpec;
  // The steps that every new namespace has are left out, since they would bury what differs between the groups.
  const named = steps.includes("namespace")
    ? created.filter((step) => !/^(network|quota|limits|rights)$/.test(step))
    : created;
  return joined(
    " · ",
    ...present(
      say("setup.group", { name: groupSpec.name, namespace: groupSpec.namespace }),
      named.length > 0 && say("setup.creates", { things: named.map((step) => say(`thing.${step}`)) }),
      adopted.length > 0 && say("setup.adopts", { things: adopted.map((what) => say(`thing.${what}`)) }),
      groupSpec.gpus !== undefined &&
        (steps.includes("gpus") || steps.includes("quota")) &&
        say("setup.gpus", { gpus: groupSpec.gpus }),
      setsSizes && cpu !== undefined && say("setup.cpu", { cpu: showAmount("cpu", cpu) }),
      setsSizes && memory !== undefined && say("setup.memory", { memory: showAmount("memory", memory) }),
      storage?.size !== undefined &&
        (steps.includes("volume") || groupSpec.storage !== record?.storage) &&
        say("setup.volume", { size: showAmount("storage", storage.size) }),
      groupSpec.storage === 0 && record?.storage !== 0 && say("setup.noVolume"),
      steps.includes("record") && groupSpec.language && code(groupSpec.language),
      steps.includes("members") && say("setup.members", { count: groupSpec.members.length }),
      steps.includes("asker") && !steps.includes("channel") && say("slack.addsYou"),
      ...remarks,
    ),
  );
}

export function setupPreviewCard({
  confirmation: offer,
  plans,
  seesAllChannels,
  leftOut,
  sizes,
  service,
}: SetupQuestion): Card {
  const { ignored = [], skipped = [], otherSheets = [] } = leftOut;
  const changing = plans.filter(({ steps }) => steps.length > 0).length;
  const { gpus, pods, podSecurity } = sizes;
  const summary = present(
    changing > 0 ? say("setup.question", { count: changing, total: plans.length }) : say("setup.nothingToDo"),
    plans.some(({ steps }) => steps.includes("quota")) &&
      say("setup.sizes", {
        gpus,
        pods,
        level: podSecurity,
        cpu: showAmount("cpu", sizes.cpu),
        memory: showAmount("memory", sizes.memory),
      }),
    !seesAllChannels &&
      plans.some(({ steps }) => steps.includes("channel")) &&
      say(service === "slack" ? "slack.hiddenChannels" : "setup.hiddenChannels"),
    ignored.length > 0 && say("setup.ignored", { columns: atMost(8, ignored.map(code)) }),
    otherSheets.length > 0 && say("setup.otherSheets", { sheets: atMost(8, otherSheets.map(code)) }),
    skipped.length > 0 &&
      say("setup.skipped", {
        rows: atMost(
          30,
          skipped.map(({ row, text }) => joined(" ", row, code(text))),
        ),
      }),
  );
  return {
    tone: changing > 0 ? "waiting" : "good",
    title: say("setup.title"),
    sections: [
      { lines: summary },
      { lines: plans.filter(({ steps, remarks }) => steps.length + remarks.length > 0).map(planLine) },
    ],
    buttons: changing > 0 ? [{ action: "enrol", id: offer, label: say("button.setUp"), style: "primary" }] : [],
    overflow: "preview.txt",
  };
}

export function setupDoneCard({ made: done, absent, lacksMembers, failure, service }: SetupDone): Card {
  const isSlack = service === "slack";
  const lines = present(
    done.length > 0 &&
      say("setup.done", {
        count: done.length,
        channels: atMost(
          30,
          done.map((record) => channel(record.channel)),
        ),
      }),
    absent.length > 0 && say(isSlack ? "slack.absent" : "setup.absent", { members: atMost(20, absent.map(code)) }),
    absent.length === 0 && lacksMembers && say(isSlack ? "slack.addMembers" : "setup.assignRoles"),
    failure && say("setup.stopped", { name: code(failure.name), detail: failure.detail }),
  );
  return note(failure ? "bad" : "good", ...lines);
}

export function groupsCard({ groups, fromFile, resting, stranded }: GroupList): Card {
  const lines = groups.map((group) =>
    joined(
      " · ",
      say("setup.group", { name: group.name, namespace: group.namespace }),
      channel(group.channel),
      fromFile.includes(group) ? say("groups.fromFile") : undefined,
    ),
  );
  return {
    tone: "neutral",
    title: say("groups.title", { count: groups.length }),
    sections: [
      { lines: lines.length > 0 ? lines : [say("refusal.noGroupsYet")] },
      { lines: resting.map((one) => say("groups.resting", one)) },
      { lines: stranded.length > 0 ? [say("groups.stranded", { names: atMost(30, stranded.map(code)) })] : [] },
    ],
    overflow: "groups.txt",
  };
}

export function removalCard({
  confirmation: offer,
  name,
  resources: made,
  liveRuns: live,
  inFile,
  volumes,
  service,
}: RemovalQuestion): Card {
  const archives = service === "slack" && made.channel !== undefined;
  const things = (["role", "channel", "namespace"] as const)
    .filter((what) => made[what] && !(archives && what === "channel"))
    .map((what) => say(`thing.${what}`));
  const isOffered = things.length > 0 || archives;
  return {
    tone: "waiting",
    sections: [
      {
        lines: present(
          inFile ? say("groups.removeCopy", { name, by: inFile }) : say("groups.removeQuestion", { name }),
          live > 0 && say("groups.cancels", { count: live }),
          things.length > 0 && say("groups.deletes", { things }),
          archives && say("slack.archives"),
          !isOffered && say(service === "slack" ? "slack.adoptedStay" : "groups.adoptedStay"),
        ),
      },
      ...contentsSections(volumes),
    ],
    buttons: [
      { action: "unenrol", id: offer, label: say("button.remove"), style: "primary" },
      ...(isOffered
        ? [{ action: "unenrol", id: `${offer}.all`, label: say("button.removeAll"), style: "danger" } as const]
        : []),
    ],
  };
}

export function removedCard({ group: name, withResources, inFile, service }: Removed): Card {
  if (inFile) return note("neutral", say("groups.staysInFile", { name: inFile }));
  if (service === "slack") return note("neutral", say(withResources ? "slack.deleted" : "slack.removed", { name }));
  return note("neutral", say(withResources ? "groups.deleted" : "groups.removed", { name }));
}
