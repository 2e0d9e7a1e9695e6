import { account as english } from "../en/account.ts";

export const account: Record<keyof typeof english, string> = {
  "kubeconfig.none":
    "No hay kubeconfig: KUBECONFIG no está definida y `{file}` no existe. Define KUBECONFIG con el archivo de tu clúster.",
  "kubeconfig.unreadable":
    "No se puede leer el kubeconfig `{file}` ({detail}). Corrige KUBECONFIG o la clave `kubeconfig` del grupo en la configuración.",
  "kubeconfig.noCredentials":
    "No se pueden obtener credenciales del kubeconfig ({detail}). Corrige su plugin de autenticación o su archivo de clave, o agrégale un token.",
  "kubeconfig.noContext":
    "El kubeconfig `{file}` no tiene un contexto actual con servidor. Elige uno con `kubectl config use-context`.",

  "check.cluster": "El clúster responde en `{server}`.",
  "check.noCluster":
    "No se puede conectar con el clúster en `{server}` ({detail}). Revisa la VPN y el `server` del kubeconfig.",
  "check.unauthorized":
    "El clúster en `{server}` rechaza las credenciales que usa {groups}. Pon un token nuevo en el kubeconfig.",
  "check.expires": "Las credenciales que usa {groups} vencen: {when}.",
  "check.expiresSoon":
    "Las credenciales que usa {groups} vencen pronto: {when}. Renuévalas. Para la cuenta del bot, `sh deploy/make-kubeconfig.sh > gpubot.kubeconfig` crea un token que no vence.",
  "check.resultRights":
    "`{group}`: la cuenta no puede {rights}, y el bot lo necesita para recoger los resultados y detener una ejecución sin perderlos. Vuelve a aplicar sus roles: `gpubot rbac | kubectl apply -f -`",
  "check.partialView":
    "La cuenta que usa {groups} no puede {rights} a nivel de clúster. Las ejecuciones funcionan, pero las respuestas serán menos completas. `deploy/rbac.yaml` otorga esos permisos.",
  "check.namespace": "`{group}`: el bot puede ejecutar Jobs en el namespace `{namespace}`.",
  "check.noNamespace":
    "`{group}`: el namespace no existe. Ejecuta `kubectl create namespace {namespace}` o corrige `namespace`.",
  "check.rights":
    "`{group}`: la cuenta no puede {rights}. Aplica `deploy/rbac.yaml` y ejecuta `kubectl create rolebinding gpubot -n {namespace} --clusterrole gpubot-run --serviceaccount gpubot:gpubot`",
  "check.gpus": "Ofrece {gpus} GPU en {nodes, plural, one{# nodo listo} other{# nodos listos}}.",
  "check.noGpus":
    "Ningún nodo listo ofrece GPU. Si no hay un autoscaler que los agregue a demanda, `gpubot doctor` explica por qué.",
  "check.tooMighty":
    "La cuenta puede leer todos los Secrets, algo que el bot no necesita. Conviene usar la cuenta de `gpubot rbac`.",
  "check.noSetupRole":
    "La cuenta no puede crear namespaces con sus NetworkPolicies, así que `/gpu-admin setup` solo puede adoptarlos. Ejecuta `gpubot rbac | kubectl apply -f -`.",
  "check.optionalRights":
    "`{group}`: para {commands}, a la cuenta le falta {rights}. Ejecuta `gpubot rbac | kubectl apply -f -` y, si el grupo se creó desde el chat, repite `/gpu-admin group add`.",
};
