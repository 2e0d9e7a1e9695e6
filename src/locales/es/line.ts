import { line as english } from "../en/line.ts";

export const line: Record<keyof typeof english, string> = {
  "line.roughly":
    "Tiene unas {place} ejecuciones por delante. Tendrá un puesto exacto y una hora de inicio cuando esté entre las 100 primeras.",
  "line.roughPlace": "cerca del puesto {place} en la fila",
};
