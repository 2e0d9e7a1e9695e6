import { forms as english } from "../en/forms.ts";

export const forms: Record<keyof typeof english, string> = {
  "form.reopen": "Вернуться к форме",
  "form.slow": "Хранилище (Valkey) отвечает медленно, поэтому форма не открылась. Нажмите кнопку ещё раз чуть позже.",
  "form.draftGone":
    "Введённый текст не сохранился: я храню его сутки и только до перезапуска. Откройте форму исходной кнопкой.",
};
