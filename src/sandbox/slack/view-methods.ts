import { z } from "zod";
import { modal } from "./blocks.ts";
import { checked, json, type Methods } from "./route.ts";
import { viewJson } from "./wire.ts";
import { type Form, type Interaction, newId, SlackError, type Workspace } from "./workspace.ts";

/** Opens a form, or replaces the one with this id. */
export function showForm(view: unknown, origin: Interaction, workspace: Workspace, id = newId("V")): Form {
  const form = { ...checked(json(modal), view, "invalid_arguments"), id, origin, errors: {}, isOpen: true };
  workspace.forms.set(id, form);
  workspace.emit("change");
  return form;
}

export const VIEW_METHODS: Methods = {
  "views.open": {
    perMinute: 100,
    answer({ workspace, args }) {
      const interaction = workspace.interactions.get(z.string().parse(args["trigger_id"]));
      if (!interaction) throw new SlackError("invalid_trigger_id");
      if (interaction.form) throw new SlackError("exchanged_trigger_id");
      if (Date.now() - interaction.createdAt > workspace.answerTime) throw new SlackError("expired_trigger_id");
      const form = showForm(args["view"], interaction, workspace);
      interaction.form = form.id;
      return { view: viewJson(form, workspace) };
    },
  },
  "views.update": {
    perMinute: 100,
    answer({ workspace, args }) {
      const form = workspace.forms.get(z.string().parse(args["view_id"]));
      if (!form?.isOpen) throw new SlackError("not_found");
      return { view: viewJson(showForm(args["view"], form.origin, workspace, form.id), workspace) };
    },
  },
};
