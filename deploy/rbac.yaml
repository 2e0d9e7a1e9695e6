# gpubot's account: it reads across the cluster, writes only in the groups' namespaces, and never reads Secrets.
#
#   kubectl apply -f deploy/rbac.yaml
#   kubectl create rolebinding gpubot -n GROUP --clusterrole gpubot-run --serviceaccount gpubot:gpubot   # each group
apiVersion: v1
kind: Namespace
metadata:
  name: gpubot
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: gpubot
  namespace: gpubot
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gpubot-read
rules:
  - apiGroups: [""]
    resources: [nodes, namespaces, pods, events, resourcequotas, limitranges]
    verbs: [get, list, watch]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [get, list, watch]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [get, list, watch]
  - apiGroups: [node.k8s.io]
    resources: [runtimeclasses]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: gpubot-read
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gpubot-read }
subjects:
  - { kind: ServiceAccount, name: gpubot, namespace: gpubot }
---
# Bound in each group's namespace, never across the cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gpubot-run
rules:
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [create, patch, delete]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  # For /gpu cancel on what the group made with kubectl.
  - apiGroups: [""]
    resources: [pods]
    verbs: [delete]
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [delete]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [delete]
