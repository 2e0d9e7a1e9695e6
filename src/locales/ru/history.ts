import { history as english } from "../en/history.ts";

export const history: Record<keyof typeof english, string> = {
  "runs.command": "Поиск по прошлым запускам, с метриками и CSV",
  "runs.option.search": "Слова из имени, образа, команды, автор или итог",
  "runs.option.person": "Кто отправил",
  "runs.option.outcome": "Чем завершился",
  "runs.option.days": "За сколько дней (по умолчанию за все)",
  "runs.option.rank": "Сначала лучшие, например: min loss, max accuracy",
  "runs.help": "`/gpu runs`: поиск по прошлым запускам; с `rank:min loss` лучший будет первым",
  "runs.title": "{count, plural, one{Найден # запуск} few{Найдено # запуска} other{Найдено # запусков}}",
  "runs.none": "Подходящих запусков нет.",
  "runs.newest": "Сначала самые новые.",
  "runs.order.min": "По возрастанию итогового значения `{figure}`.",
  "runs.order.max": "По убыванию итогового значения `{figure}`.",
  "runs.attached": "В CSV — все найденные запуски и их параметры.",
  "runs.howStarted": "Параметры запуска {id}",
  "runs.repo": "Репозиторий",
  "runs.commit": "Коммит",
  "runs.digest": "Дайджест",
  "runs.kept": "Я храню запуски {time}, и не больше {count, number} на группу, поэтому более старых может не быть.",
  "runs.searchedOnly":
    "Я искал только среди последних запусков ({count, number}). Чтобы найти более ранние, спросите в канале нужной группы.",
  "runs.badOutcome": "Такого значения `outcome` нет. Возможные значения: {outcomes}.",
  "runs.badDays": "Значение `days` должно быть не меньше 1. Чтобы искать по всем запускам, не указывайте его.",
  "runs.noFigures":
    "Ни один из этих запусков не вывел метрик вроде `loss=0.41`, поэтому ранжировать их нельзя. Уберите `rank`, чтобы увидеть список.",
  "runs.noSuchFigure": "Ни один из этих запусков не вывел `{figure}`. У них есть {known}.",
};
