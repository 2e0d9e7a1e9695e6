{{- $valkey := .Values.valkey }}
{{- $namespace := quote .Release.Namespace }}
{{- if and $valkey.url $valkey.existingSecret }}
  {{- fail "set only one of valkey.url and valkey.existingSecret" }}
{{- else if $valkey.url }}
apiVersion: v1
kind: Secret
metadata:
  name: gpubot-valkey
  namespace: {{ $namespace }}
data:
  REDIS_URL: {{ b64enc $valkey.url | quote }}
{{- else if include "gpubot.ownValkey" . }}
{{- $kept := lookup "v1" "Secret" .Release.Namespace "gpubot-valkey" | dig "data" "password" "" | b64dec }}
{{- $password := coalesce $valkey.password $kept (randAlphaNum 32) }}
apiVersion: v1
kind: Secret
metadata:
  name: gpubot-valkey
  namespace: {{ $namespace }}
data:
  password: {{ b64enc $password | quote }}
  REDIS_URL: {{ printf "redis://:%s@gpubot-valkey:6379" (urlquery $password | replace "+" "%20") | b64enc | quote }}
  # A file keeps the password out of the node's list of processes.
  valkey.conf: {{ printf "requirepass %q\n" $password | b64enc | quote }}
---
apiVersion: v1
kind: Service
metadata:
  name: gpubot-valkey
  namespace: {{ $namespace }}
spec:
  clusterIP: None
  selector: {{- include "gpubot.labels" "valkey" | nindent 4 }}
  ports:
    - { name: valkey, port: 6379 }
---
# The groups' pods share the cluster's network.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gpubot-valkey
  namespace: {{ $namespace }}
spec:
  podSelector:
    matchLabels: {{- include "gpubot.labels" "valkey" | nindent 6 }}
  ingress:
    - from: [{ podSelector: { matchLabels: { app.kubernetes.io/name: gpubot } } }]
      ports: [{ port: 6379 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: gpubot-valkey
  namespace: {{ $namespace }}
  labels: {{- include "gpubot.labels" "valkey" | nindent 4 }}
spec:
  serviceName: gpubot-valkey
  replicas: 1
  selector:
    matchLabels: {{- include "gpubot.labels" "valkey" | nindent 6 }}
  template:
    metadata:
      labels: {{- include "gpubot.labels" "valkey" | nindent 8 }}
      annotations:
        checksum/password: {{ sha256sum $valkey.password | quote }}
    spec:
      {{- include "gpubot.pod" . | nindent 6 }}
      automountServiceAccountToken: false
      containers:
        - name: valkey
          image: {{ quote $valkey.image }}
          command: [valkey-server, /etc/valkey/valkey.conf]
          args: [--dir, /data, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: { name: gpubot-valkey, key: password }
          ports:
            - { name: valkey, containerPort: 6379 }
          # It accepts connections while it loads its file, so a long load is not taken for a hang.
          livenessProbe:
            tcpSocket: { port: valkey }
            failureThreshold: 6
          readinessProbe:
            exec: { command: [valkey-cli, -e, ping] }
            periodSeconds: 5
            timeoutSeconds: 5
          resources: {{ toJson $valkey.resources }}
          {{- include "gpubot.confined" . | nindent 10 }}
          volumeMounts:
            - { name: config, mountPath: /etc/valkey, readOnly: true }
            - { name: data, mountPath: /data }
      volumes:
        - name: config
          secret: { secretName: gpubot-valkey }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $valkey.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: { storage: {{ quote $valkey.storage }} }
{{- end }}
