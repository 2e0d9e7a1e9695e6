# For `storage: { size }`, on top of rbac.yaml: the bot makes and enlarges the groups' claims, and cannot delete them.
# Bound in each group's namespace, never across the cluster.
#
#   kubectl apply -f deploy/rbac-storage.yaml
#   kubectl create rolebinding gpubot-storage -n GROUP --clusterrole gpubot-storage --serviceaccount gpubot:gpubot
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gpubot-storage
rules:
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [create, patch]
