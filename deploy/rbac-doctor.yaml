# Optional: lets /gpu-admin doctor and bundle look at Shturval, Kubeflow, Kyverno and Karpenter's NodeClasses.
# Shturval's custom values can hold secrets. The bot reads three of them, and shows or bundles no other.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gpubot-doctor
rules:
  - apiGroups: [ops.shturval.tech]
    resources: [shturvalserviceconfigs]
    verbs: [list]
  - apiGroups: [node.shturval.tech]
    resources: [nodeconfigitems]
    verbs: [list]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [list]
  - apiGroups: [kyverno.io]
    resources: [clusterpolicies]
    verbs: [list]
  - apiGroups: [karpenter.k8s.timeweb.cloud, karpenter.k8s.aws, karpenter.azure.com]
    resources: ["*"]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: gpubot-doctor
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gpubot-doctor }
subjects:
  - { kind: ServiceAccount, name: gpubot, namespace: gpubot }
# With Kubeflow, for the ConfigMap that gives Profiles their labels:
#
#   kubectl create role gpubot-doctor -n kubeflow --verb list --resource configmaps
#   kubectl create rolebinding gpubot-doctor -n kubeflow --role gpubot-doctor --serviceaccount gpubot:gpubot
