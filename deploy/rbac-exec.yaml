# Optional: for the features dev and exec. Bind it in the namespace of each group that has one of them.
#
#   kubectl create rolebinding gpubot-exec -n GROUP --clusterrole gpubot-exec --serviceaccount gpubot:gpubot
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gpubot-exec
rules:
  # A WebSocket is opened with a GET, and newer API servers check create as well.
  - apiGroups: [""]
    resources: [pods/exec]
    verbs: [get, create]
