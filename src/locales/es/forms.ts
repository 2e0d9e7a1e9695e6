import { forms as english } from "../en/forms.ts";

export const forms: Record<keyof typeof english, string> = {
  "form.reopen": "Volver al formulario",
  "form.slow":
    "Mi almacén (Valkey) tarda en responder, así que el formulario no se abrió. Vuelve a pulsar el botón en un momento.",
  "form.draftGone":
    "Ya no tengo lo que escribiste: lo guardo un día y se pierde si me reinician. Abre el formulario con el botón original.",
};
