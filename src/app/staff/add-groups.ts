import { ownCluster, type Premises } from "../../chat/premises.ts";
import { audit } from "../../controllers/audit.ts";
import { prepareNamespace } from "../../kubernetes/namespaces.ts";
import { ingressPolicies } from "../../kubernetes/network-policies.ts";
import { lacking, mayMakeNamespaces, serviceAccountOf } from "../../kubernetes/rights.ts";
import { grantsFor, rightsOf } from "../../kubernetes/roles.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { plainWords } from "../../locales/wording.ts";
import { type GroupRecord, isId, readGroupSpec, type TypedGroup, type GroupSpec } from "../../roster/group-spec.ts";
import { withSignsSpelt } from "../../roster/names.ts";
import { type GroupPlan, namespaceOf, planGroups, recordFor } from "../../roster/plan.ts";
import { type Roster, ROSTER_LIMITS } from "../../roster/roster.ts";
import { messageOf } from "../../system/log.ts";
import { serial } from "../../system/serial.ts";
import { unique } from "../../util/collections.ts";
import type { Attachment } from "../../util/files.ts";
import { type Card, note } from "../../views/card.ts";
import { setupDoneLines, setupPreviewCard } from "../../views/groups.ts";
import { readUpload } from "../uploads.ts";
import { readRosterFile } from "./roster-file.ts";

const stepsOf = ({ groupSpec, steps, adopted }: GroupPlan): string[] =>
  [...steps, ...adopted.map((what) => `${what}:${groupSpec[what]}`)].map((step) => `${groupSpec.name}/${step}`);

/** Two at once would both find a role missing, and both make it. One gateway answers every command. */
const inTurn = serial();

/** Makes groups: each time a preview, and the work on its asker's word. */
export class Enrolment {
  private readonly premises: Premises;
  private readonly user: string;

  constructor(premises: Premises, user: string) {
    this.premises = premises;
    this.user = user;
  }

  async offerRoster(attachment: Attachment): Promise<Card> {
    return this.offer(await readRosterFile(await readUpload(attachment, ROSTER_LIMITS.bytes)));
  }

  offerGroup(typed: TypedGroup): Promise<Card> {
    const { groupSpec, problems } = readGroupSpec(typed);
    if (problems.length > 0) throw new UserError(...problems, say("fixed.nothingChanged"));
    return this.offer({ wishes: [groupSpec] });
  }

  async confirm(id: string): Promise<Card> {
    const offer = await this.premises.store.enrolments.get(id);
    if (offer?.user !== this.user) throw new UserError(say("cancel.expired"));
    return inTurn(async () => {
      const { plans } = await this.plan(offer.wishes);
      const isAsShown = plans.flatMap(stepsOf).every((step) => offer.shown.includes(step));
      return isAsShown && plans.some(({ steps }) => steps.length > 0)
        ? this.carryOut(plans)
        : this.offer({ wishes: offer.wishes });
    });
  }

  private async offer({ wishes, ...leftOut }: Partial<Roster> & Pick<Roster, "wishes">): Promise<Card> {
    const { store, directory } = this.premises;
    const planned = await this.plan(wishes);
    const id = await store.enrolments.add({
      format: 1,
      user: this.user,
      wishes: [...wishes],
      shown: planned.plans.flatMap(stepsOf),
    });
    return setupPreviewCard(planned, leftOut, directory.file.setup, id);
  }

  private async plan(wishes: readonly GroupSpec[]): Promise<{ plans: GroupPlan[]; seesAllChannels: boolean }> {
    const { directory } = this.premises;
    const { groups: fromFile, staff, sharedNamespace, features } = directory.file;
    const records = await directory.refresh();
    const cluster = await ownCluster(this.premises);
    const { api } = cluster;
    const snapshot = cluster.snapshot();
    // One right stands for its role.
    const wanted = grantsFor(features).flatMap((grant) => rightsOf(grant).slice(0, 1));
    const bound = new Set<string>();
    for (const namespace of wishes.map((groupSpec) => namespaceOf(groupSpec, records)))
      if (snapshot.of("Namespace").get(namespace) && (await lacking(api, wanted, namespace)).length === 0)
        bound.add(namespace);
    const channels = wishes.map(({ name, channel }) => channel ?? recordFor(name, records)?.channel ?? "");
    const server = await this.premises.server.read(channels.filter(isId));
    const mayMake = await mayMakeNamespaces(api);
    const { plans, problems } = planGroups(wishes, {
      server,
      mayMakeNamespaces: mayMake,
      policies: mayMake ? await ingressPolicies(api) : undefined,
      reserved: [sharedNamespace, "gpubot", (await serviceAccountOf(api))?.namespace],
      snapshot,
      fromFile,
      records,
      staff,
      bound,
    });
    if (problems.length > 0) throw new UserError(...problems.slice(0, 15), say("fixed.nothingChanged"));
    return { plans, seesAllChannels: server.seesAllChannels };
  }

  /** It stops at the first failure. What was done stays, and a repeat takes it from there. */
  private async carryOut(plans: readonly GroupPlan[]): Promise<Card> {
    const done: GroupRecord[] = [];
    const absent: string[] = [];
    let failure: Text | undefined;
    for (const plan of plans.filter(({ steps }) => steps.length > 0)) {
      try {
        const group = await this.make(plan);
        absent.push(...plan.groupSpec.members.filter((member) => !group.members.includes(member)));
        done.push(group);
        audit(
          {
            user: this.user,
            group: group.id,
            action: "/gpu-admin group add",
            outcome: "done",
            answer: plan.steps.join(", "),
          },
          this.premises,
        );
      } catch (error) {
        failure = say("setup.stopped", { name: code(plan.groupSpec.name), detail: messageOf(error) });
        break;
      }
    }
    await this.premises.directory.refresh();
    const lines = setupDoneLines(done, absent);
    if (failure) throw new UserError(...lines, failure);
    return note("good", ...lines);
  }

  private async make(plan: GroupPlan): Promise<GroupRecord> {
    const { server, store, directory, clusters } = this.premises;
    const { staff, language: usual } = directory.file;
    const { groupSpec, steps, record: before } = plan;
    await prepareNamespace(clusters.own(), plan, directory.settings);

    const made = [...(before?.made ?? [])];
    async function madeIf(step: "role" | "channel", create: (name: string) => Promise<string>): Promise<string> {
      if (!steps.includes(step)) return groupSpec[step] ?? "";
      const id = await create(groupSpec[step] ?? groupSpec.name);
      made.push(id);
      return id;
    }
    const role = await madeIf("role", (name) => server.createRole(name));
    const topic = plainWords(say("setup.topic"), { language: groupSpec.language ?? usual, namespaces: [] });
    const channel = await madeIf("channel", (name) =>
      server.createChannel(withSignsSpelt(name), topic, staff.role ? [role, staff.role] : [role]),
    );
    if (steps.includes("access")) await server.admit(channel, role);

    const { name: id, namespace, language } = groupSpec;
    const members = before?.role === role ? [...before.members] : [];
    const record = { format: 1 as const, id, namespace, language, role, channel, made: unique(made), members };
    await store.groups.save(record);
    for (const member of groupSpec.members) if (await server.assign(role, member)) members.push(member);
    await store.groups.save(record);
    return record;
  }
}
