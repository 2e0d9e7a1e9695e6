import { history as english } from "../en/history.ts";

export const history: Record<keyof typeof english, string> = {
  "runs.command": "Busca ejecuciones anteriores, con métricas y un CSV",
  "runs.option.search": "Parte del nombre, imagen, comando, persona o resultado",
  "runs.option.person": "Quién la envió",
  "runs.option.outcome": "Cómo terminó",
  "runs.option.days": "Cuántos días incluir (por defecto, todos)",
  "runs.option.rank": "Las mejores primero, como: min loss, max accuracy",
  "runs.help": "`/gpu runs`: busca ejecuciones anteriores; `rank:min loss` pone primero la mejor",
  "runs.title": "{count, plural, one{# ejecución encontrada} other{# ejecuciones encontradas}}",
  "runs.none": "Ninguna ejecución coincide.",
  "runs.newest": "Primero van las más recientes.",
  "runs.order.min": "De menor a mayor `{figure}` final.",
  "runs.order.max": "De mayor a menor `{figure}` final.",
  "runs.attached": "El CSV tiene todas las coincidencias y cómo se lanzó cada una.",
  "runs.howStarted": "Cómo se lanzó {id}",
  "runs.repo": "Repositorio",
  "runs.commit": "Commit",
  "runs.digest": "Digest",
  "runs.kept":
    "Guardo las ejecuciones durante {time}, y como máximo {count, number} por grupo, así que pueden faltar las más antiguas.",
  "runs.searchedOnly":
    "Solo busqué en las últimas {count, number} ejecuciones. Para ir más atrás, pregunta en el canal de un grupo.",
  "runs.badOutcome": "No conozco ese `outcome`. Las opciones son {outcomes}.",
  "runs.badDays": "`days` debe ser 1 o más. Omítelo para buscar en todas las ejecuciones.",
  "runs.noFigures":
    "Ninguna de esas ejecuciones imprimió una métrica, como `loss=0.41`, así que no puedo ordenarlas. Omite `rank` para verlas.",
  "runs.noSuchFigure": "Ninguna de esas ejecuciones imprimió `{figure}`. Tienen {known}.",
};
