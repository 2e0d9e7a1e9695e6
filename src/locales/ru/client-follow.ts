import type { clientFollow as english } from "../en/client-follow.ts";

export const clientFollow: Record<keyof typeof english, string> = {
  "follow.logs.about": "Вывести лог запуска",
  "follow.logs.flag": "Выводить, пока запуск не завершится",
  "follow.wait.about": "Дождаться конца запуска или серии и выйти с его кодом",
  "follow.wait.json": "Вывести итоговое состояние в JSON",
  "follow.noOutput": "`gpu logs` не принимает `--output`. Чтобы сохранить лог: `gpu logs RUN > FILE`.",
  "follow.nothing": "Вашей группе пока не за чем следить. Начните запуск: `gpu run IMAGE`.",
  "follow.detached":
    "Вы отключились, а `{id}` продолжает работу.\nСледить снова: `{again}`\nОтменить: `gpu cancel {id}`",
  "follow.reconnecting":
    "Связь с ботом пропала, но запуск это не останавливает. Продолжу с этого места, когда он ответит.",
  "follow.gaveUp": "Прошло {time}, и я больше не пытаюсь. Запуск может продолжаться: это покажет `gpu status`.",
  "follow.noStart":
    "[…] Здесь может не хватать строк: узел хранит лишь последние мегабайты лога с последнего старта контейнера.",
  "follow.noEnd": "[…] Последних строк может не хватать: узел не отдал конец лога.",
  "follow.unsure": "[…] Здесь строки могут пропасть или повториться: не удалось найти точное место в сохранённом логе.",
  "follow.attemptOver": "🔁 Здесь кончается попытка {number}.",
  "follow.unreadable": "Сейчас не удаётся прочитать лог `{pod}`. Продолжу с этого места, когда кластер его отдаст.",
  "follow.unmaskable":
    "Лог `{pod}` скрыт: я не могу расшифровать его секреты, а значит, и замаскировать их. См. `/gpu secret`.",
  "follow.deleted": "Объект удалили до завершения, поэтому кода выхода нет.",
  "follow.sweep": "У каждого запуска серии свой лог, например `gpu logs -f {member}`.",
};
