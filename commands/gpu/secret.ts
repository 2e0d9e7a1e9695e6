import { listSecrets, removeSecret, saveSecret } from "../../src/app/secrets.ts";
import { say } from "../../src/locales/phrase.ts";
import { SECRET_LIMITS } from "../../src/runs/secret-input.ts";
import type { Field } from "../../src/views/form.ts";
import { secretsCard } from "../../src/views/secrets.ts";
import { secretsJson } from "../../src/views/json/credentials.ts";
import { defineCommand, defineForm } from "../command.ts";

export const secret = defineCommand({
  name: "secret",
  description: say("secret.command"),
  options: {},
  useCase: listSecrets,
  json: secretsJson,
  view: secretsCard,
});

// The name is kept from the audit too, since a value is easily pasted into the wrong field.
const name: Field = {
  label: say("secret.field.name"),
  placeholder: "HF_TOKEN",
  required: true,
  maxLength: SECRET_LIMITS.name,
  privacy: "private",
};

export const addSecretForm = defineForm({
  title: say("secret.addTitle"),
  fields: {
    name: { ...name, hint: say("secret.hint.name") },
    value: {
      label: say("secret.field.value"),
      hint: say("secret.hint.value"),
      required: true,
      multiline: true,
      maxLength: SECRET_LIMITS.longest,
      privacy: "secret",
    },
  },
  useCase: saveSecret,
  json: secretsJson,
  view: secretsCard,
  audit: true,
});

export const removeSecretForm = defineForm({
  title: say("secret.removeTitle"),
  fields: { name },
  useCase: removeSecret,
  json: secretsJson,
  view: secretsCard,
  audit: true,
});
