import type { slackSetup as english } from "../en/slack-setup.ts";

export const slackSetup: Record<keyof typeof english, string> = {
  "init.service": "В каком чате будет работать бот?",
  "settings.oneService": "Одна установка работает с одним чатом. Оставьте либо `guild` для Discord, либо `slack`.",
  "settings.orSlack": "Для Slack задайте вместо него `slack.team`.",
  "groups.stranded":
    "⚠️ Эти группы созданы в другом чате и не используются: {names}. Повторите список или `/gpu-admin group add`: они получат канал здесь и сохранят свой namespace.",
  "slack.team":
    "Укажите ID рабочего пространства в `team`, например `team: T0123ABCD`. В браузере он стоит в адресе после `app.slack.com/client/`.",
  "slack.channelId":
    "Укажите ID канала Slack, например `C0123ABCDEF`. Чтобы скопировать его, щёлкните по названию канала: он внизу вкладки About.",
  "slack.noRoles":
    "В Slack нет ролей: кто состоит в канале, тот входит в его группу или в число администраторов. Уберите `role`.",
  "slack.apiUrl": "В SLACK_API_URL должен быть адрес вида `https://slack.com/api`.",
  "slack.botToken":
    "В SLACK_BOT_TOKEN должен быть Bot User OAuth Token, он начинается с `xoxb-`. Он в разделе OAuth & Permissions вашего приложения на https://api.slack.com/apps. Задайте его в окружении или в `.env`.",
  "slack.appToken":
    "В SLACK_APP_TOKEN должен быть токен уровня приложения с правом `connections:write`, он начинается с `xapp-`. Создайте его в разделе Basic Information вашего приложения на https://api.slack.com/apps. Задайте его в окружении или в `.env`.",
  "slack.swappedTokens":
    "Два токена Slack перепутаны. В SLACK_BOT_TOKEN нужен тот, что начинается с `xoxb-`, а в SLACK_APP_TOKEN — с `xapp-`.",
  "slack.refusedToken": "Slack не принимает {name} ({detail}). {fix}",
  "slack.unreachable":
    "Slack по адресу `{url}` не отвечает как положено ({detail}). Проверьте сеть и SLACK_API_URL или повторите через минуту.",
  "slack.tokensOk": "Slack принимает оба токена.",
  "slack.scopesOk": "У приложения есть все нужные права.",
  "slack.noScopes":
    "Приложению Slack не хватает прав {missing}. На https://api.slack.com/apps добавьте их в Bot Token Scopes в разделе OAuth & Permissions и переустановите приложение.",
  "slack.otherWorkspace":
    "SLACK_BOT_TOKEN выдан для рабочего пространства **{name}** (`{found}`), а в `slack.team` указано `{team}`. Исправьте это или установите приложение туда и задайте его токен.",
  "slack.publicStaff":
    "Канал администраторов `{channel}` открытый, поэтому любой может войти в него и стать администратором. Сделайте его приватным или укажите в `staff.channel` ID приватного канала.",
  "slack.notInChannel":
    "Бота нет в канале `{channel}`, либо канал архивирован или удалён. Отправьте там `/invite @gpubot` или укажите другой `channel`.",
  "slack.openToAll":
    "`{name}`: канал открытый, поэтому любой может войти в него и считаться участником. Сделайте его приватным.",
  "slack.openToOutsiders":
    "`{name}`: канал общий с другой организацией. Её сотрудники не могут пользоваться ботом, но читают всё, что он там пишет.",
  "slack.badMember":
    "`{value}` — не адрес почты и не ID участника Slack. Укажите адрес, с которым человек входит в Slack, или переименуйте столбец, чтобы я его пропустил.",
  "slack.badChannel":
    "`{value}` — не канал Slack. Укажите его название со знаком `#` впереди или ID, например `C0123ABCDEF`.",
  "slack.publicChannel": "⚠️ её канал открытый, поэтому в группу может войти любой",
  "slack.sharedChannel": "⚠️ её канал может читать другая организация",
  "slack.addsYou": "приглашу вас в её канал",
  "slack.hiddenChannels":
    "Я приглашу вас в каждый новый канал. Мне видны только приватные каналы, в которых я состою: если у группы он уже есть, сначала отправьте там `/invite @gpubot` и повторите команду, иначе появится второй.",
  "slack.absent":
    "Не удалось пригласить: {members}. Их нет в рабочем пространстве, либо это гости, которым больше каналов не разрешено. Повторите команду, когда они присоединятся с этим адресом.",
  "slack.addMembers":
    "Кто состоит в канале группы, тот её участник. Добавьте людей в канал в Slack либо через столбец `email` или параметр `members`.",
  "slack.archives":
    "По кнопке **Убрать и удалить** я отправлю в архив канал, созданный мной для неё. Сообщения останутся в Slack.",
  "slack.adoptedStay": "Её канал и namespace останутся: удалять их не мне.",
  "slack.removed": "Группа **{name}** убрана. Её канал и namespace остались.",
  "slack.deleted": "Группа **{name}** убрана, созданное мной для неё отправлено в архив или удалено.",
  "slack.init.setup": "Создавать ли боту каналы и namespace групп по списку? [Y/n]",
  "slack.init.manifest":
    "На https://api.slack.com/apps выберите Create New App, затем From a manifest, и вставьте это на вкладке YAML. Здесь только те права, которых требуют ваши ответы:",
  "slack.init.whereBotToken":
    "В разделе Install App установите приложение в рабочее пространство и скопируйте Bot User OAuth Token (`xoxb-`).",
  "slack.init.whereAppToken":
    "В разделе Basic Information, App-Level Tokens создайте токен с правом `connections:write` (`xapp-`).",
  "slack.init.inWorkspace": "Бот в рабочем пространстве **{name}**.",
  "slack.init.staffChannel":
    "Какой канал будет для администраторов? Все, кто в нём состоит, управляют ботом и видят все группы, поэтому он должен быть приватным и не общим.",
  "slack.init.whenInvited":
    "Создайте приватный канал, например #gpu-staff, и отправьте в нём `/invite @gpubot`. Затем нажмите Enter.",
  "slack.init.noChannel":
    "Канал администраторов не выбран. Токены сохранены. Пригласите бота в приватный канал и снова запустите `gpubot init`.",
  "slack.init.thenGroups":
    "Перед этим перечислите группы в разделе `groups` файла `{file}`, указав для каждой `name` и `channel`, и отправьте `/invite @gpubot` в каждом канале.",
};
