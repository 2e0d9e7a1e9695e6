import type { setup as english } from "../en/setup.ts";

export const setup: Record<keyof typeof english, string> = {
  "command.setup": "Создать группы по списку: роль, канал и namespace, после предпросмотра",
  "command.groupAdd": "Создать группу или добавить в неё участников, после предпросмотра",
  "command.groupRemove": "Убрать группу; перед удалением будет вопрос",
  "command.groupList": "Все группы с их каналами и namespace",
  "command.audit": "Кто что сделал",
  "option.roster": "CSV со столбцом «группа» и, по желанию, discord, gpus, «язык»",
  "option.groupName": "Название группы",
  "option.members": "Кому выдать роль: упоминания, имена пользователей или id",
  "option.groupGpus": "Её квота GPU",
  "option.language": "Язык её канала: en, es, ru или ko",
  "option.channel": "Готовый канал, если он называется не так, как группа",
  "option.role": "Готовая роль, если она называется не так, как группа",
  "option.namespace": "Её namespace (по умолчанию из названия)",
  "option.user": "Только этот пользователь: упоминание или id",
  "button.setUp": "Создать",
  "button.remove": "Убрать, ничего не удаляя",
  "button.removeAll": "Убрать и удалить",
  "refusal.noGroupsYet":
    "Групп пока нет. Создайте их через `/gpu-admin setup` или `/gpu-admin group add` в канале администраторов либо перечислите в настройках.",
  "invalid.user": "**user**: упомяните пользователя или укажите его id.",
  "roster.row": "Строка {row}",
  "roster.notCsv": "Это не текстовый файл. В таблице выберите «Сохранить как», затем CSV, и приложите его.",
  "roster.noHeader":
    "В первых 30 строках нет столбца `группа`. Добавьте заголовок, например `группа,discord,gpus`, и проверьте, что все кавычки закрыты.",
  "roster.empty": "В списке есть заголовок, но нет групп. Добавьте по строке на каждую.",
  "roster.tooLong": "Предел для списка: групп — {groups}, строк — {rows}. Разделите его.",
  "roster.kubeconfig": "Kubeconfig группы задаётся только в файле настроек, но не через Discord. Уберите этот столбец.",
  "roster.spills": "Ячеек больше, чем в заголовке. Возьмите в кавычки ячейку, в которой есть разделитель.",
  "roster.differs": "Выше для `{name}` указано другое значение `{field}`. Оставьте одно.",
  "roster.badName":
    "В каждой строке нужно название группы от 1 до 63 символов, с буквой или цифрой; объединённые ячейки его теряют. Здесь: «{value}»",
  "roster.rounded":
    "`{value}` — это id, округлённый электронной таблицей: цифры потеряны. Задайте столбцу текстовый формат и скопируйте id из Discord заново.",
  "roster.badId":
    "`{value}` — не id Discord: в нём от 15 до 20 цифр и больше ничего. Скопируйте его из Discord в столбец с текстовым форматом.",
  "roster.badMember":
    "`{value}` — не имя пользователя Discord и не id. Укажите имя пользователя, а не отображаемое, или переименуйте столбец, чтобы он не учитывался.",
  "roster.badNamespace":
    "`{value}` не подходит для namespace. Допустимы a-z, 0-9 и дефисы, до 63 символов, например `grupo-a`.",
  "roster.badLanguage": "Язык `{value}` не поддерживается. Укажите `en`, `es`, `ru` или `ko`.",
  "roster.badGpus": "`{value}` — не целое число GPU от 0 до 999.",
  "setup.problem": "**{name}**: {problem}",
  "setup.taken":
    "`{what}` принадлежит группе `{owner}`. Дайте этой группе другое название или собственные `namespace`, `channel` и `role`.",
  "setup.reserved":
    "`{name}` относится к администраторам, ко всем или к системе, и группе его отдать нельзя. Укажите другой `{what}`.",
  "setup.noSuchId": "На сервере нет текстового канала или роли с id `{value}`. Скопируйте его заново.",
  "setup.ambiguous": "На сервере несколько `{name}`. Укажите id нужного в `{what}`.",
  "setup.namespaceFixed": "У неё namespace `{namespace}`. Чтобы перенести группу, уберите её и добавьте заново.",
  "setup.terminating": "Namespace `{namespace}` ещё удаляется. Повторите через минуту.",
  "setup.noClusterRights":
    "У меня нет права создать namespace `{namespace}` или выдать себе права в нём. Выполните `gpubot rbac --setup | kubectl apply -f -` либо создайте его и привяжите мои роли сами.",
  "setup.noDiscordRights":
    "Чтобы создавать роли и каналы, мне нужны права {missing}. Выдайте их моей роли в настройках сервера.",
  "setup.blind":
    "Моя учётная запись не видит список namespace, поэтому группы можно задать только в файле настроек. Нужные права выводит `gpubot rbac --setup`.",
  "setup.inFile": "задана в файле настроек, поэтому остаётся как есть",
  "setup.publicChannel": "⚠️ её канал виден всем",
  "setup.quotaKept": "⚠️ в её квоте другое число GPU, а менять эту квоту я не могу",
  "setup.unguarded": "⚠️ в её namespace нет квоты или метки Pod Security, а добавить их я не могу",
  "setup.title": "Предпросмотр групп",
  "setup.question": "Пока ничего не изменилось. Будет создано или изменено групп: {count} из {total}.",
  "setup.nothingToDo": "Всё уже на месте, менять нечего.",
  "setup.sizes":
    "Новый namespace получает Pod Security `{level}`, лимиты по умолчанию и квоту: GPU — {gpus}, CPU — {cpu}, память — {memory}, поды — {pods}.",
  "setup.ignored": "Не учитываются столбцы: {columns}.",
  "setup.group": "**{name}** в `{namespace}`",
  "setup.creates": "создаётся: {things}",
  "setup.adopts": "берётся готовое: {things}",
  "setup.gpus": "квота {gpus} GPU",
  "setup.members":
    "{count, plural, one{# новый участник} few{# новых участника} many{# новых участников} other{# нового участника}}",
  "thing.namespace": "namespace",
  "thing.label": "метка Pod Security",
  "thing.quota": "квота",
  "thing.limits": "LimitRange",
  "thing.rights": "мои RoleBinding",
  "thing.role": "роль",
  "thing.channel": "канал",
  "thing.access": "доступ роли к каналу",
  "setup.topic": "Отсюда можно запускать задачи на GPU-кластере. Начните с /gpu help",
  "setup.done":
    "{count, plural, one{Готова # группа} few{Готовы # группы} many{Готово # групп} other{Готово # группы}}: {channels}",
  "setup.absent":
    "Их нет на сервере, поэтому роль не выдана: {members}. Повторите команду, когда они присоединятся. Id, округлённый таблицей, оканчивается нулями.",
  "setup.assignRoles":
    "Студенты увидят свой канал, получив его роль. Выдайте её в настройках сервера, через столбец `discord` или параметр `members`.",
  "setup.stopped":
    "Остановка на {name}: `{detail}`. Сделанное сохраняется. Исправьте причину и повторите команду — я продолжу с этого места.",
  "groups.title": "{count, plural, one{# группа} few{# группы} many{# групп} other{# группы}}",
  "groups.fromFile": "из файла настроек",
  "groups.resting":
    "⚠️ Созданная здесь группа **{name}** не действует: у **{by}** из файла настроек то же название, канал или namespace, а файл главнее.",
  "groups.inFile": "`{name}` задана в файле настроек. Уберите её там и перезапустите меня.",
  "groups.unknown": "Группы `{name}` нет. Все группы показывает `/gpu-admin group list`.",
  "groups.removeQuestion": "Убрать **{name}**? `/gpu` перестанет работать в её канале.",
  "groups.cancels": "В любом случае будет отменено запусков: {count}.",
  "groups.deletes":
    "Могу также удалить созданное мной для неё ({things}) со всем содержимым, включая сообщения и тома. Отменить это нельзя.",
  "groups.adoptedStay": "Её роль, канал и namespace останутся: удалять их не мне.",
  "groups.stillRuns": "`{id}` ещё не остановлен, поэтому группа пока остаётся. Нажмите кнопку ещё раз чуть позже.",
  "groups.removed": "Группа **{name}** убрана. Её роль, канал и namespace остались.",
  "groups.deleted": "Группа **{name}** убрана, созданное мной для неё удалено.",
  "audit.title": "Кто что сделал, сначала новое",
  "audit.none": "Таких записей нет.",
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
    "На сервере нет текстовых каналов. Создайте приватный для администраторов и снова выполните `gpubot init`.",
  "init.written": "Записаны `{file}` и `.env`. Дальше, с kubectl от имени администратора кластера:",
  "init.thenRoster":
    "Затем отправьте `/gpu-admin setup` в канале администраторов, приложив CSV со столбцом `группа`. Размер квоты групп задан в `{file}`.",
  "init.thenGroups":
    "Перед этим перечислите группы в разделе `groups` файла `{file}`, указав для каждой `name`, `channel` и `role`.",
};
