import { editAndRun, getEditableRun } from "../src/app/runs/edit.ts";
import { say } from "../src/locales/phrase.ts";
import { parsing } from "../src/locales/user-error.ts";
import { acceptedCard } from "../src/views/replies.ts";
import { defineForm } from "./command.ts";
import { runOptions } from "./gpu/run.ts";
import { optionLines, readOptions } from "./option-fields.ts";
import { checked } from "./options.ts";

export const editRun = defineForm({
  title: say("button.edit"),
  fields: {
    image: { label: say("fact.image"), required: true },
    command: { label: say("fact.command"), placeholder: "python train.py --epochs 3", multiline: true },
    time: { label: say("fact.timeLimit"), placeholder: "90s, 30m, 2h" },
    // A variable may be typed here by mistake.
    options: {
      label: say("edit.options"),
      hint: say("edit.optionsHint"),
      multiline: true,
      holdsOthers: true,
      privacy: "private",
    },
    env: { label: say("fact.env"), placeholder: 'A=1\nB="x y"', multiline: true },
  },
  async fill(...request) {
    const { options, envWithheld, file } = await getEditableRun(...request);
    const { image, command, time, env } = options;
    return {
      image: { value: image },
      command: { value: command, hint: file && say("edit.fileKept", { file }) },
      time: { value: time },
      options: { value: optionLines(runOptions, Object.keys({ image, command, time, env }), options) },
      env: { value: env, hint: envWithheld ? say(`edit.env.${envWithheld}`) : undefined },
    };
  },
  useCase: (actor, { id, options: lines, ...fields }, services) =>
    editAndRun(
      actor,
      {
        id,
        options: checked(
          runOptions,
          parsing("options", () => readOptions(runOptions, fields, lines)),
        ),
      },
      services,
    ),
  view: acceptedCard,
  audit: true,
});
