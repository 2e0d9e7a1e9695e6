# Optional: lets /gpu-admin setup and group add make and delete the groups' namespaces. With it the bot can bind its
# roles in a namespace, so apply admission-policy.yaml too, which keeps it out of the system's.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gpubot-setup
rules:
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [create, patch, delete]
  - apiGroups: [""]
    resources: [resourcequotas]
    verbs: [create, patch]
  - apiGroups: [""]
    resources: [limitranges]
    verbs: [create]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    verbs: [get, create]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    resourceNames: [gpubot-run, gpubot-exec, gpubot-apply]
    verbs: [bind]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: gpubot-setup
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gpubot-setup }
subjects:
  - { kind: ServiceAccount, name: gpubot, namespace: gpubot }
