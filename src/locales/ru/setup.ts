import { setup as english } from "../en/setup.ts";

export const setup: Record<keyof typeof english, string> = {
  "command.setup": "Создать группы по списку: каналы и namespace, после предпросмотра",
  "command.groupAdd": "Создать группу или добавить в неё участников, после предпросмотра",
  "command.groupRemove": "Убрать группу; перед удалением будет вопрос",
  "command.groupList": "Все группы с их каналами и namespace",
  "command.audit": "Кто что сделал",
  "option.roster": "Файл .xlsx или CSV со столбцом «группа» и, по желанию, discord или email, gpus, «язык»",
  "option.groupName": "Название группы",
  "option.members": "Участники: упоминания, id, имена в Discord или адреса почты в Slack",
  "option.groupGpus": "Её квота GPU",
  "option.language": "Язык её канала: en, es, ru или ko",
  "option.channel": "Готовый канал, если он называется не так, как группа",
  "option.role": "Готовая роль Discord, если она называется не так, как группа",
  "option.namespace": "Её namespace (по умолчанию из названия)",
  "option.user": "Только этот пользователь: упоминание или id",
  "button.setUp": "Создать",
  "button.remove": "Убрать, ничего не удаляя",
  "button.removeAll": "Убрать и удалить",
  "refusal.noGroupsYet":
    "Групп пока нет. Создайте их через `/gpu-admin setup` или `/gpu-admin group add` в канале администраторов либо перечислите в настройках.",
  "invalid.user": "**user**: упомяните пользователя или укажите его id.",
  "roster.row": "Строка {row}",
  "roster.notCsv":
    "Я читаю список из `.xlsx` или CSV, а это другой файл. В таблице выберите «Сохранить как», затем «Книга Excel» или «CSV UTF-8», и приложите его.",
  "roster.noHeader":
    "В первых 30 строках нет столбца `группа`. Добавьте заголовок, например `группа,{people},gpus`, и проверьте, что все кавычки закрыты.",
  "roster.empty": "В списке есть заголовок, но нет групп. Добавьте по строке на каждую.",
  "roster.tooLong": "Предел для списка: групп — {groups}, строк — {rows}. Разделите его.",
  "roster.kubeconfig": "Kubeconfig группы задаётся только в файле настроек, но не через чат. Уберите этот столбец.",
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
  "roster.notUtf8":
    "Список сохранён не в UTF-8, и я исказил бы названия. В таблице выберите «Сохранить как», затем **CSV UTF-8**, или приложите сам файл `.xlsx`.",
  "roster.brokenWorkbook":
    "Не могу открыть эту книгу: она повреждена, защищена паролем или это не `.xlsx`. Сохраните её заново без пароля или как CSV UTF-8.",
  "roster.largeWorkbook":
    "В распакованном виде эта книга больше {max}, или в ней есть ячейка дальше строки 9999 или столбца ZZ. Скопируйте в новую книгу только список.",
  "setup.problem": "**{name}**: {problem}",
  "setup.reserved":
    "`{name}` относится к администраторам, ко всем или к системе, и группе его отдать нельзя. Укажите другой `{what}`.",
  "setup.noSuchId": "На сервере нет текстового канала или роли с id `{value}`. Скопируйте его заново.",
  "setup.channelHidden":
    "Я не вижу её канал `{channel}`. В правах доступа канала добавьте меня и выдайте мне View Channel.",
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
  "setup.unguarded": "⚠️ в её namespace не хватает того, что я не могу добавить: {things}",
  "setup.notHanded":
    "Namespace `{namespace}` создан не мной, поэтому менять в нём я ничего не могу. Если группе можно отдать его вместе со всеми Secret, администратор кластера передаёт его командой `{command}`",
  "setup.policiesKept": "⚠️ в её namespace есть свои NetworkPolicy, и доступ к нему определяют они",
  "setup.hiddenChannels":
    "Я вижу только те каналы, к которым у меня есть доступ. Если у группы уже есть закрытый канал, сначала выдайте мне в нём View Channel и повторите команду, иначе появится второй.",
  "setup.maybeHidden": "⚠️ её роль уже есть, так что может быть и канал, которого я не вижу",
  "setup.title": "Предпросмотр групп",
  "setup.question": "Пока ничего не изменилось. Будет создано или изменено групп: {count} из {total}.",
  "setup.nothingToDo": "Всё уже на месте, менять нечего.",
  "setup.sizes":
    "Новый namespace закрыт для других групп и получает Pod Security `{level}`, лимиты по умолчанию и квоту: GPU — {gpus}, CPU — {cpu}, память — {memory}, поды — {pods}.",
  "setup.ignored": "Не учитываются столбцы: {columns}.",
  "setup.group": "**{name}** в `{namespace}`",
  "setup.creates": "создаётся: {things}",
  "setup.adopts": "берётся готовое: {things}",
  "setup.gpus": "квота {gpus} GPU",
  "setup.members":
    "{count, plural, one{# новый участник} few{# новых участника} many{# новых участников} other{# нового участника}}",
  "thing.namespace": "namespace",
  "thing.label": "метка Pod Security",
  "thing.network": "NetworkPolicy",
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
  "setup.skipped": "Строки, которые я пропускаю, потому что это не группы: {rows}.",
  "setup.otherSheets": "Листы, которые я не учитываю: {sheets}.",

  "shared.channel": "У групп `{other}` и `{name}` один канал: `{value}`. Укажите каждой собственный `channel`.",
  "shared.role": "У групп `{other}` и `{name}` одна роль: `{value}`. Укажите каждой собственный `role`.",
  "shared.namespace": "У групп `{other}` и `{name}` один namespace: `{value}`. Укажите каждой собственный `namespace`.",
};
