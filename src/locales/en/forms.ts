export const forms = {
  "form.reopen": "Back to the form",
  "form.slow": "My store (Valkey) is slow to answer, so the form did not open. Press the button again in a moment.",
  "form.draftGone":
    "I no longer have what you typed, since I keep it for a day and not across a restart. Open the form with its first button.",
  "form.tooLong":
    "“{label}” is longer than the {max} characters that a form's field holds, and I will not cut it. Send the command itself instead.",
  "form.badLine": "Line {line} of the options names no option. Write one on each line, such as `gpus:2`.",
  "form.twice": "`{name}` is given twice. Keep one of its lines.",
  "form.notFlag": "`{name}` takes `True` or `False`.",
  "form.notInteger": "`{name}` takes a whole number, alone on its line, such as `{name}:2`.",
  "form.unknown": "There is no option `{name}`. The options here are {names}.",
  "form.misspelt": "There is no option `{name}`. Did you mean `{meant}`?",
  "form.ownField": "`{name}` has a field of its own. Move the value there.",
  "form.noFile": "This form cannot change `{name}`. To attach another file, use `/gpu run`.",
  "button.edit": "Edit and run",
  "edit.options": "Other options",
  "edit.optionsHint": "One option:value on each line. An empty one takes its default.",
  "edit.fileKept": "The attached file is kept: {file}",
  "edit.env.theirs": "These values are another member's. Replace each … with your own, or delete its line.",
  "edit.env.tooLong": "The values are too long to show. Each … keeps the value that it had.",
  "edit.othersEnv":
    "In `{id}`, the values of {names} are another member's, and a changed run does not get them. Replace each … with your own value, or delete its line.",
  "edit.noOptions":
    "`{id}` did not come from `/gpu run`, so it has no options to edit. Send its command or manifest again with your changes.",
} as const;
