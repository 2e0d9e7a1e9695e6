# Optional: lets /gpu-admin setup and group add make and delete the groups' namespaces. It goes with
# admission-policy.yaml, which confines it to the namespaces that the bot made or was handed. `gpubot rbac` prints both.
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
  - apiGroups: [networking.k8s.io]
    resources: [networkpolicies]
    verbs: [list, create, patch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    verbs: [get, create]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    resourceNames: [gpubot-run, gpubot-apply, gpubot-storage]
    verbs: [bind]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: gpubot-setup
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gpubot-setup }
subjects:
  - { kind: ServiceAccount, name: gpubot, namespace: gpubot }
