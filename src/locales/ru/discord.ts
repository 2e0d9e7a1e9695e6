import { discord as english } from "../en/discord.ts";

export const discord: Record<keyof typeof english, string> = {
  "init.exists":
    "Файл `{file}` уже есть, и я его не заменяю. Отредактируйте его и выполните `gpubot check` либо укажите другой через `--config`.",
  "init.whereToken":
    "На https://discord.com/developers/applications создайте приложение (New Application), откройте Bot и нажмите Reset Token.",
  "init.token": "Вставьте токен (он не отображается):",
  "init.badToken":
    "Discord не принимает этот токен. Нужен токен из раздела Bot, а не client secret и не публичный ключ.",
  "init.language": "Язык каналов: en, es, ru или ko [{usual}]",
  "init.setup": "Создавать ли боту роли, каналы и namespace групп по списку? [Y/n]",
  "init.features": "Разрешить студентам открывать оболочки и применять манифесты (dev, exec, apply)? [y/N]",
  "init.again": "Выберите один из показанных ответов или нажмите Enter для ответа по умолчанию.",
  "init.invite": "Пригласите бота на сервер. Эта ссылка запрашивает только нужное для ваших ответов:",
  "init.whenInvited": "Бота пока нет ни на одном сервере. Нажмите Enter, когда пригласите его.",
  "init.notInvited": "Токен сохранён в `.env`. Пригласите бота и снова выполните `gpubot init`.",
  "init.inServer": "Бот на сервере **{name}**.",
  "init.whichServer": "Какой сервер? [1]",
  "init.staffChannel":
    "Какой канал для администраторов? Кто может в нём писать, тот управляет ботом и видит все группы.",
  "init.newChannel": "новый приватный канал #{name}",
  "init.public": "(виден всем)",
  "init.number": "Его номер [1]",
  "init.noChannels":
    "Канал администраторов не выбран. Создайте приватный, выдайте в нём боту View Channel и снова выполните `gpubot init`.",
  "init.written": "Записаны `{file}` и `.env`. Дальше, с kubectl от имени администратора кластера:",
  "init.thenRoster":
    "Затем отправьте `/gpu-admin setup` в канале администраторов, приложив CSV со столбцом `группа`. Размер квоты групп задан в `{file}`.",
  "init.thenGroups":
    "Перед этим перечислите группы в разделе `groups` файла `{file}`, указав для каждой `name`, `channel` и `role`.",
  "init.otherChannel": "приватный канал, которого нет в списке",
  "init.whenAdmitted":
    "Бот видит приватный канал, только если его туда добавили. В правах доступа канала добавьте бота и выдайте ему View Channel. Затем нажмите Enter.",

  "discord.badToken":
    "Discord не принимает DISCORD_TOKEN. Сбросьте токен на странице Bot вашего приложения на https://discord.com/developers и задайте новый.",
  "discord.closed":
    "Discord окончательно закрыл соединение со шлюзом, код {code}. Проверьте настройки приложения на https://discord.com/developers.",

  "check.token": "Discord принимает токен.",
  "check.noDiscord": "Нет связи с Discord по адресу `{url}` ({detail}). Проверьте сеть и DISCORD_API_URL.",
  "check.notInGuild": "Бота нет на сервере `{guild}`. Исправьте `guild` или пригласите бота: {link}",
  "check.guildUnchecked": "Не удалось проверить каналы и роли сервера ({detail}).",
  "check.channel": "`{name}`: бот может писать в канал.",
  "check.noChannel": "`{name}`: на сервере нет канала `{channel}`. Скопируйте ID в `channel` ещё раз.",
  "check.noRole": "`{name}`: на сервере нет роли `{role}`. Скопируйте ID в `role` ещё раз.",
  "check.permissions": "`{name}`: выдайте боту {missing} в правах доступа канала.",
  "check.noStaffChannel": "`staff.channel` не задан, поэтому администраторы не узнают о сбоях.",
  "check.noSetupRights":
    "Чтобы создавать группы через `/gpu-admin setup`, выдайте роли бота {missing}. Больше это ни для чего не нужно.",
  "check.noThreads": "`{name}`: у dev-оболочки не будет ветки, пока вы не выдадите боту {missing}.",
  "check.openToAll":
    "У `{name}` нет роли, а канал виден всем, поэтому участником считается любой. Сделайте канал приватным или задайте `role`.",
  "check.hiddenChannel":
    "`{name}`: бот не видит канал `{channel}`. В правах доступа канала добавьте бота и выдайте ему View Channel.",
  "check.notText":
    "`{name}`: `{channel}` — это форум, категория или голосовой канал. Укажите в `channel` id текстового канала.",
  "check.roleAboveBot":
    "Бот не может выдавать роль `{name}`: она выше его собственной. В настройках сервера, в разделе «Роли», перетащите роль бота выше неё.",
  "check.noCommands":
    "`{name}`: участникам, у которых есть только {roles}, в канале недоступна `/gpu`. Выдайте Use Application Commands в правах доступа канала.",

  "reply.refused":
    "Запрос обработан, но показать ответ не удалось. Если он что-то запускает или меняет, посмотрите `/gpu status`, прежде чем повторять его. Администраторы найдут `{request}` в моём логе.",
  "reply.slow":
    "Я ещё работаю над этим, отправлять заново не нужно. Ответ появится здесь, а если это займёт больше 15 минут, я упомяну вас в канале.",
  "reply.late":
    "{who} Ответ готов. Discord не ждёт так долго, поэтому нажмите кнопку, чтобы прочитать его. Его увидите только вы.",
  "reply.show": "Показать ответ",
  "reply.notYours": "Этот ответ предназначен тому, кто его запросил.",
  "reply.filesLost":
    "Файлы не дошли до Discord. Запросите их позже; файлы запуска доступны по кнопке «Результаты» на его карточке.",
};
