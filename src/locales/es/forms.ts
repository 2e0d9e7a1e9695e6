import { forms as english } from "../en/forms.ts";

export const forms: Record<keyof typeof english, string> = {
  "form.reopen": "Volver al formulario",
  "form.slow":
    "Mi almacén (Valkey) tarda en responder, así que el formulario no se abrió. Vuelve a pulsar el botón en un momento.",
  "form.draftGone":
    "Ya no tengo lo que escribiste: lo guardo un día y se pierde si me reinician. Abre el formulario con el botón original.",
  "form.tooLong":
    "«{label}» supera los {max} caracteres que caben en un campo y no voy a recortarlo. Envía el comando directamente.",
  "form.badLine": "La línea {line} de las opciones no nombra ninguna. Escribe una por línea, como `gpus:2`.",
  "form.twice": "`{name}` aparece dos veces. Deja solo una de sus líneas.",
  "form.notFlag": "`{name}` admite `True` o `False`.",
  "form.notInteger": "`{name}` admite un número entero, solo en su línea, como `{name}:2`.",
  "form.unknown": "No existe la opción `{name}`. Aquí las opciones son {names}.",
  "form.misspelt": "No existe la opción `{name}`. ¿Quisiste decir `{meant}`?",
  "form.ownField": "`{name}` tiene su propio campo. Pasa el valor allí.",
  "form.noFile": "Este formulario no puede cambiar `{name}`. Para adjuntar otro archivo, usa `/gpu run`.",
  "button.edit": "Editar y ejecutar",
  "edit.options": "Otras opciones",
  "edit.optionsHint": "Una opción:valor por línea. Si queda vacía, se usa su valor por defecto.",
  "edit.fileKept": "Se conserva el archivo adjunto: {file}",
  "edit.env.theirs": "Estos valores son de otra persona. Cambia cada … por el tuyo o borra su línea.",
  "edit.env.tooLong": "Los valores son demasiado largos para mostrarlos. Cada … conserva el que tenía.",
  "edit.othersEnv":
    "En `{id}`, los valores de {names} son de otra persona y una ejecución modificada no los recibe. Cambia cada … por tu propio valor o borra su línea.",
  "edit.noOptions":
    "`{id}` no se creó con `/gpu run`, así que no tiene opciones que editar. Vuelve a enviar su comando o manifiesto con tus cambios.",
};
