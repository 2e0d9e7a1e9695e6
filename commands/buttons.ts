import type { Action } from "../src/views/card.ts";
import { whoCard } from "../src/views/who.ts";
import type { ButtonHandler } from "./command.ts";

export const buttons: Readonly<Record<Action, ButtonHandler>> = {
  logs: async (id, scopes) => (await scopes.group().targets.run(id)).logs(),
  why: async (id, scopes) => (await scopes.group().targets.run(id)).why(),
  who: async (_, scopes) => whoCard(scopes.group().snapshot(), scopes.group().utilisation),
  cancel: async (id, scopes) => (await scopes.group().targets.run(id)).cancel(),
  yaml: async (id, scopes) => (await scopes.group().targets.run(id)).yaml(),
  results: async (id, scopes) => (await scopes.group().targets.run(id)).results(),
  release: async (id, scopes) => (await scopes.group().targets.run(id)).release(),
  again: (id, scopes) => scopes.group().again(id),
  fix: (id, scopes) => scopes.group().fix(id),
  confirm: (id, scopes) => scopes.group().confirm(id),
  apply: (id, scopes) => scopes.group().project.confirm(id),
  enrol: (id, scopes) => scopes.staff().enrolment.confirm(id),
  unenrol: (id, scopes) => scopes.staff().removeGroup(id),
  end: (id, scopes) => scopes.staff().endMaintenance(id),
};
