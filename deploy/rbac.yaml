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
  - apiGroups: [""]
    resources: [services]
    verbs: [list]
  # The rest only makes answers better.
  - apiGroups: [""]
    resources: [serviceaccounts, persistentvolumeclaims, persistentvolumes]
    verbs: [list, watch]
  - apiGroups: [metrics.k8s.io]
    resources: [pods]
    verbs: [list]
  - apiGroups: [scheduling.k8s.io]
    resources: [priorityclasses]
    verbs: [list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [list, watch]
  - apiGroups: [resource.k8s.io]
    resources: [resourceclaims, resourceclaimtemplates, resourceslices, deviceclasses]
    verbs: [list, watch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: [karpenter.sh]
    resources: [nodepools, nodeclaims]
    verbs: [list, watch]
  - apiGroups: [kueue.x-k8s.io]
    resources: [workloads, localqueues, clusterqueues]
    verbs: [list, watch]
  - apiGroups: [scheduling.volcano.sh, scheduling.x-k8s.io, scheduling.run.ai]
    resources: [podgroups, queues]
    verbs: [list, watch]
  - apiGroups: [kubeflow.org]
    resources: [pytorchjobs, tfjobs, mpijobs, notebooks, experiments, trials]
    verbs: [list, watch]
  - apiGroups: [trainer.kubeflow.org]
    resources: [trainjobs]
    verbs: [list, watch]
  - apiGroups: [jobset.x-k8s.io]
    resources: [jobsets]
    verbs: [list, watch]
  - apiGroups: [leaderworkerset.x-k8s.io]
    resources: [leaderworkersets]
    verbs: [list, watch]
  - apiGroups: [ray.io]
    resources: [rayclusters, rayjobs, rayservices]
    verbs: [list, watch]
  - apiGroups: [argoproj.io]
    resources: [workflows]
    verbs: [list, watch]
  - apiGroups: [batch.volcano.sh]
    resources: [jobs]
    verbs: [list, watch]
  - apiGroups: [serving.kserve.io]
    resources: [inferenceservices]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [cluster-autoscaler-status]
    verbs: [list, watch]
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
  # For results, and /gpu exec. A WebSocket is opened with a GET, and newer API servers check create as well.
  - apiGroups: [""]
    resources: [pods/exec]
    verbs: [get, create]
  # For gpu forward.
  - apiGroups: [""]
    resources: [pods/portforward]
    verbs: [get, create]
  # A run is stopped by lowering its pod's deadline, which keeps its log.
  - apiGroups: [""]
    resources: [pods]
    verbs: [patch]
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
  - apiGroups: [kubeflow.org]
    resources: [pytorchjobs, tfjobs, mpijobs, notebooks, experiments, trials]
    verbs: [delete]
  - apiGroups: [trainer.kubeflow.org]
    resources: [trainjobs]
    verbs: [delete]
  - apiGroups: [jobset.x-k8s.io]
    resources: [jobsets]
    verbs: [delete]
  - apiGroups: [leaderworkerset.x-k8s.io]
    resources: [leaderworkersets]
    verbs: [delete]
  - apiGroups: [ray.io]
    resources: [rayclusters, rayjobs, rayservices]
    verbs: [delete]
  - apiGroups: [argoproj.io]
    resources: [workflows]
    verbs: [delete]
  - apiGroups: [batch.volcano.sh]
    resources: [jobs]
    verbs: [delete]
  - apiGroups: [serving.kserve.io]
    resources: [inferenceservices]
    verbs: [delete]
  # For the button that applies a checked fix.
  - apiGroups: [apps, batch]
    resources: [deployments, statefulsets, daemonsets, cronjobs]
    verbs: [patch]
  # For a file that is attached to a run. It goes with its Job.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [create]
  # For the names by which the pods of a run with `nodes` find each other. The Service goes with its Job.
  - apiGroups: [""]
    resources: [services]
    verbs: [create]
  # For the secrets that people save with /gpu secret. A run's Secret goes with its Job too.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
