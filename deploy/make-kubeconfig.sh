#!/bin/sh
# Prints a kubeconfig for the account of rbac.yaml, on the cluster of your current context:
#
#   sh deploy/make-kubeconfig.sh [https://HOST:PORT] > gpubot.kubeconfig
#
# Its token lasts until the Secret gpubot-token is deleted. Providers cut a `kubectl create token` down to a day or two.
set -eu
fail() { echo "$1" >&2 && exit 1; }
cluster() { kubectl config view --minify --flatten -o "jsonpath={.clusters[0].cluster.$1}"; }

# The shell has made the file already, with the usual mode.
if [ -f /dev/stdout ]; then chmod 600 /dev/stdout; fi

own=$(cluster server)
server=${1:-$own}
name=$(cluster tls-server-name)
authority=$(cluster certificate-authority-data)
case $server in https://*) ;; *) fail "Give the API server's address as https://HOST:PORT, not $server." ;; esac
case $own in
*//127.* | *//localhost:* | *//0.0.0.0:* | *//\[::1\]:*)
  if [ $# -gt 0 ]; then
    # The certificate may not name the outside address, but it has the name that pods use.
    name=${name:-kubernetes.default.svc}
  else
    echo "$own works only on this machine, and not in a container. For the bot to run elsewhere, use:" >&2
    echo "  sh $0 https://HOST:${own##*:} > gpubot.kubeconfig" >&2
  fi
  ;;
esac

kubectl get serviceaccount gpubot --namespace gpubot >/dev/null ||
  fail "Make the account first: gpubot rbac | kubectl apply -f -"
kubectl apply -f - >/dev/null <<YAML
apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata: { name: gpubot-token, namespace: gpubot, annotations: { kubernetes.io/service-account.name: gpubot } }
YAML
tries=30
until token=$(kubectl get secret gpubot-token --namespace gpubot \
  -o 'go-template={{with .data}}{{with .token}}{{base64decode .}}{{end}}{{end}}') && [ -n "$token" ]; do
  [ $((tries -= 1)) -gt 0 ] || fail "The controller manager has put no token into the Secret gpubot-token. Is it running?"
  sleep 1
done

cat <<YAML
apiVersion: v1
kind: Config
current-context: gpubot
clusters:
  - name: gpubot
    cluster: { server: "$server", ${name:+tls-server-name: $name, }certificate-authority-data: "$authority" }
users: [{ name: gpubot, user: { token: "$token" } }]
contexts: [{ name: gpubot, context: { cluster: gpubot, user: gpubot } }]
YAML
