# For /gpu apply and /gpu delete, on top of rbac.yaml. Bound in each group's namespace, never across the cluster.
#
#   kubectl apply -f deploy/rbac-apply.yaml
#   kubectl create rolebinding gpubot-apply -n GROUP --clusterrole gpubot-apply --serviceaccount gpubot:gpubot
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gpubot-apply
rules:
  - apiGroups: [""]
    resources: [configmaps, persistentvolumeclaims, services]
    verbs: [get, list, create, patch, delete]
  - apiGroups: [apps]
    resources: [statefulsets, deployments]
    verbs: [get, list, create, patch, delete]
