export const forms = {
  "form.reopen": "Back to the form",
  "form.slow": "My store (Valkey) is slow to answer, so the form did not open. Press the button again in a moment.",
  "form.draftGone":
    "I no longer have what you typed, since I keep it for a day and not across a restart. Open the form with its first button.",
} as const;
