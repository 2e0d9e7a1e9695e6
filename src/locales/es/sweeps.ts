import { sweeps as english } from "../en/sweeps.ts";

export const sweeps: Record<keyof typeof english, string> = {
  "each.syntax":
    "No entiendo `each` a partir de `{rest}`. Escríbelo como `lr=0.1,0.01 seed=1..3`, con comillas si un valor lleva espacios.",
  "each.unclear":
    "`{name}` tiene el valor `{value}`, que parece un descuido. Separa los valores con comas y las variables con un espacio; un rango es de enteros, como `1..5`. Si es texto, ponlo entre comillas.",
  "each.badName":
    "`{name}` no sirve como nombre de variable. Usa hasta {max} letras sin tilde, dígitos y `_`, sin empezar por un dígito.",
  "each.badValue":
    "Un valor de `{name}` es demasiado largo o no es una línea de texto. Déjalo en {max} caracteres como máximo.",
  "each.reserved": "La variable `{name}` está reservada, así que `each` no puede fijarla. Elige otro nombre.",
  "each.nameTwice": "`each` nombra `{name}` dos veces. Pon todos sus valores juntos, separados por comas.",
  "each.valueTwice":
    "`{name}` tiene dos veces el valor `{value}`. Quita uno; para repetir una ejecución, añade una variable como `seed=1..3`.",
  "each.secret":
    "`each` parece contener una contraseña o un token, y sus valores se muestran en el canal. Guárdalo con `/gpu secret`.",
  "each.tooLong": "`each` admite {max, number} caracteres y {names} variables. Acórtalo con rangos como `1..100`.",
  "each.tooMany": "`each` pide {counts} ejecuciones, y un barrido admite {max, number}. Usa menos valores o divídelo.",
  "each.tooManyWaiting":
    "Tus barridos ya tienen {waiting, number} ejecuciones en espera, y el máximo por persona es {max, number}. Espera a que avancen o cancela uno.",
  "each.misspelt":
    "`command` contiene `{typed}`, que no es una variable de `each`. Escribe `{meant}` o, si es de tu programa, cambia el nombre de la variable.",
  "each.alsoInEnv": "Tanto `each` como `env` fijan `{name}`. Quítala de uno de los dos.",
  "each.notInEnv":
    "`env` contiene `{placeholder}`, que solo se rellena en `command`. Fija esa variable al principio de `command`.",
  "each.cannotQuote":
    "No puedo mantener como texto el valor de `{placeholder}` tras `eval`, una comilla invertida, un here-document o algo similar. Escribe ahí `{variable}`.",
  "each.badRank": "`rank` lleva `min` o `max` y el nombre de una métrica que imprime tu programa, como `min loss`.",
};
