import type { staff as english } from "../en/staff.ts";

export const staff: Record<keyof typeof english, string> = {
  "groups.title": "{count, plural, one{# группа} few{# группы} many{# групп} other{# группы}}",
  "groups.fromFile": "из файла настроек",
  "groups.resting":
    "⚠️ Созданная здесь группа **{name}** не действует: у **{by}** из файла настроек то же название, канал или namespace, а файл главнее.",
  "groups.inFile": "`{name}` задана в файле настроек. Уберите её там и перезапустите меня.",
  "groups.unknown": "Группы `{name}` нет. Все группы показывает `/gpu-admin group list`.",
  "groups.removeQuestion":
    "Удалить **{name}**? Тогда `/gpu` перестанет работать в её канале, а я забуду её прошлые запуски с логами и результатами.",
  "groups.cancels": "В любом случае будет отменено запусков: {count}.",
  "groups.deletes":
    "Могу также удалить созданное мной для неё ({things}) со всем содержимым, включая сообщения и тома. Отменить это нельзя.",
  "groups.adoptedStay": "Её роль, канал и namespace останутся: удалять их не мне.",
  "groups.stillRuns": "`{id}` ещё не остановлен, поэтому группа пока остаётся. Нажмите кнопку ещё раз чуть позже.",
  "groups.removed": "Группа **{name}** убрана. Её роль, канал и namespace остались.",
  "groups.deleted": "Группа **{name}** убрана, созданное мной для неё удалено.",
  "groups.staysInFile":
    "Копия, созданная здесь, удалена. **{name}** есть в файле настроек и продолжает работать: чтобы удалить группу, уберите её оттуда и перезапустите меня.",

  "audit.title": "Кто что сделал, сначала новое",
  "audit.none": "Таких записей нет.",

  "evict.notice": "✋ {who} `{name}` остановлен администратором {by}, чтобы освободить GPU. Причина: {reason}",
  "evict.told": "Сообщаю причину группе `{group}`.",
  "evict.waiting": "✋ {who} {by} отменил(а) `{name}` до начала. Причина: {reason}",
  "evict.pending": "✋ {who} {by} отменил(а) `{name}`. Он остановится, как только кластер ответит. Причина: {reason}",

  "maintenance.title": "Окна техработ",
  "maintenance.planned": "Запланированы техработы",
  "maintenance.underWay": "Идут техработы",
  "maintenance.over": "Техработы закончились",
  "maintenance.calledOff": "Техработы отменены",
  "maintenance.span": "С {start} до {end}",
  "maintenance.runs":
    "Запуск, который по своему лимиту времени захватил бы техработы, ждёт и стартует сам после них. Уже начатый запуск я не останавливаю, но он может прерваться.",
  "maintenance.none": "Техработы не объявлены.",
  "maintenance.how": "Чтобы объявить: `/gpu-admin maintenance start:22:00 duration:2h reason:new drivers`",
  "maintenance.announced":
    "Сообщаю во все каналы. Во время техработ я не объявляю о сбоях кластера; если сбой останется после них, объявлю тогда.",
  "maintenance.ended": "Это окно завершено.",
  "maintenance.tooMany":
    "Одновременно можно объявить максимум {most, plural, one{# окно} few{# окна} many{# окон} other{# окна}}. Сначала завершите одно.",
  "maintenance.another":
    "Остаётся другое окно ({span}). Запуск, который захватил бы его, продолжает ждать; остальные начнутся сами.",
};
