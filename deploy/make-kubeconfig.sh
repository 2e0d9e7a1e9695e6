#!/bin/sh
# Prints a kubeconfig for the account of rbac.yaml, on the cluster of your current context. Its token lasts a year, or
# as long as the API server allows.
set -eu
cluster() { kubectl config view --minify --flatten -o "jsonpath={.clusters[0].cluster.$1}"; }
server=$(cluster server)
authority=$(cluster certificate-authority-data)
token=$(kubectl create token gpubot --namespace gpubot --duration 8760h)
cat <<YAML
apiVersion: v1
kind: Config
current-context: gpubot
clusters: [{ name: gpubot, cluster: { server: "$server", certificate-authority-data: "$authority" } }]
users: [{ name: gpubot, user: { token: "$token" } }]
contexts: [{ name: gpubot, context: { cluster: gpubot, user: gpubot } }]
YAML
