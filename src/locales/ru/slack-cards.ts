import type { slackCards as english } from "../en/slack-cards.ts";

export const slackCards: Record<keyof typeof english, string> = {
  "slackCards.filesLost":
    "Файлы не дошли. Запросите их позже; файлы запуска доступны по кнопке «Результаты» на его карточке.",
  "slackCards.logInThread": "Полный лог — в обсуждении этой карточки.",
  "slackCards.shellOpen": "Оболочка открыта. Используйте `/gpu exec` в этом канале с `run:{id}`.",
  "slackCards.shellHow":
    "Попробуйте `/gpu exec command:nvidia-smi` в канале: в ветках команды не работают. Каждая команда начинается с чистого листа в `/work`, где сохраняются ваши файлы.",
};
