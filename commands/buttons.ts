import type { ButtonHandler } from "../src/chat/command.ts";
import type { Action } from "../src/views/card.ts";

export const buttons: Readonly<Record<Action, ButtonHandler>> = {
  logs: async (id, scope) => (await scope.run(id)).logs(),
  why: async (id, scope) => (await scope.run(id)).why(),
  cancel: async (id, scope) => (await scope.run(id)).cancel(),
  yaml: async (id, scope) => (await scope.run(id)).yaml(),
  again: async (id, scope) => scope.submit((await scope.run(id)).run.spec),
  fix: (id, scope) => scope.fix(id),
  confirm: (id, scope) => scope.confirm(id),
};
