export const access = {
  "access.unreachable": "Nothing can start while I cannot reach the cluster.",
  "access.doNotRetry": "Do not retry. It carries on by itself when the cluster answers.",
  "access.unauthorized": "The cluster refuses the credentials; the token has probably expired.",
  "access.noCredentials": "The kubeconfig gives no credentials: its login plugin or key file fails.",
  "access.renew": "Put a new token in the kubeconfig. A running bot picks it up by itself.",
  "access.forbidden": "These credentials may not list the pods of `{namespace}`.",
  "access.mayNotCreate": "The account in use may not create it in `{namespace}`.",
  "access.checkNamespace": "Check that this is your group's namespace.",
  "namespace.summary": "The namespace `{namespace}` was deleted, or never made, so nothing can run in it.",
  "access.grant": "Grant the account its role in `{namespace}`. For the bot, `gpubot check` names what is missing.",
} as const;
