export const account = {
  "kubeconfig.none":
    "There is no kubeconfig: KUBECONFIG is not set and `{file}` does not exist. Set KUBECONFIG to the file for your cluster.",
  "kubeconfig.unreadable":
    "Cannot read the kubeconfig `{file}` ({detail}). Correct KUBECONFIG, or the group's `kubeconfig` key in the settings.",
  "kubeconfig.noCredentials":
    "The kubeconfig gives no credentials ({detail}). Repair its login plugin or key file, or put a token in it.",
  "kubeconfig.noContext":
    "The kubeconfig `{file}` has no current context with a server. Choose one with `kubectl config use-context`.",

  "check.cluster": "The cluster at `{server}` answers.",
  "check.noCluster": "Cannot reach the cluster at `{server}` ({detail}). Check the VPN and the kubeconfig's `server`.",
  "check.unauthorized":
    "The cluster at `{server}` refuses the credentials used for {groups}. Put a new token in the kubeconfig.",
  "check.expires": "The credentials used for {groups} expire: {when}.",
  "check.expiresSoon":
    "The credentials used for {groups} expire soon: {when}. Renew them. For the bot's own account, `sh deploy/make-kubeconfig.sh > gpubot.kubeconfig` makes a token that lasts.",
  "check.resultRights":
    "`{group}`: the account may not {rights}, which the bot needs to fetch results and to stop a run without losing them. Apply its roles again: `gpubot rbac | kubectl apply -f -`",
  "check.partialView":
    "The account used for {groups} may not, across the cluster, {rights}. Runs work, but answers will say less. `deploy/rbac.yaml` grants these.",
  "check.namespace": "`{group}`: the bot can run Jobs in the namespace `{namespace}`.",
  "check.noNamespace":
    "`{group}`: the namespace does not exist. Run `kubectl create namespace {namespace}`, or correct `namespace`.",
  "check.rights":
    "`{group}`: the account may not {rights}. Apply `deploy/rbac.yaml`, then run `kubectl create rolebinding gpubot -n {namespace} --clusterrole gpubot-run --serviceaccount gpubot:gpubot`",
  "check.gpus":
    "It offers {gpus, plural, one{# GPU} other{# GPUs}} on {nodes, plural, one{# ready node} other{# ready nodes}}.",
  "check.noGpus": "No ready node offers a GPU. Unless an autoscaler adds them on demand, `gpubot doctor` says why.",
  "check.tooMighty":
    "The account may read every Secret, which the bot never needs. Give it the account of `gpubot rbac` instead.",
  "check.noSetupRole":
    "The account may not make namespaces and their NetworkPolicies, so `/gpu-admin setup` can only adopt them. Run `gpubot rbac | kubectl apply -f -`.",
  "check.optionalRights":
    "`{group}`: for {commands}, the account lacks {rights}. Run `gpubot rbac | kubectl apply -f -` and, for a group made from chat, repeat `/gpu-admin group add`.",
} as const;
