import { access as english } from "../en/access.ts";

export const access: Record<keyof typeof english, string> = {
  "access.unreachable": "Пока у меня нет связи с кластером, ничего не может стартовать.",
  "access.doNotRetry": "Не повторяйте попытки. Всё продолжится само, когда кластер ответит.",
  "access.unauthorized": "Кластер не принимает учётные данные; скорее всего, истёк срок действия токена.",
  "access.noCredentials": "Kubeconfig не даёт учётных данных: не работает его плагин входа или файл ключа.",
  "access.renew": "Запишите новый токен в kubeconfig. Работающий бот подхватит его сам.",
  "access.forbidden": "У этих учётных данных нет прав на список подов в `{namespace}`.",
  "access.mayNotCreate": "У используемой учётной записи нет прав создать его в `{namespace}`.",
  "access.checkNamespace": "Проверьте, что это namespace вашей группы.",
  "namespace.summary": "Namespace `{namespace}` удалён или не был создан, поэтому в нём ничего не может работать.",
  "access.grant": "Выдайте учётной записи её роль в `{namespace}`. Чего не хватает боту, покажет `gpubot check`.",
};
