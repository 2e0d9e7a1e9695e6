import { line as english } from "../en/line.ts";

export const line: Record<keyof typeof english, string> = {
  "line.roughly":
    "Перед ним около {place} запусков. Точное место и время старта появятся, когда он войдёт в первую сотню.",
  "line.roughPlace": "примерно {place}-й в очереди",
};
