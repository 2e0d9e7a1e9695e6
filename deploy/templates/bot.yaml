{{- if not .Values.image }}
  {{- fail "image is required, since none is published: build deploy/Dockerfile, push it, and --set image=NAME:TAG" }}
{{- end }}
{{- $chat := .Values.discord }}
{{- $tokens := dict "DISCORD_TOKEN" $chat.token }}
{{- $fix := "set one of discord.existingSecret (a Secret with the key DISCORD_TOKEN) and discord.token" }}
{{- if (include "gpubot.settings" . | fromJson).slack }}
  {{- $chat = .Values.slack }}
  {{- $tokens = dict "SLACK_BOT_TOKEN" $chat.botToken "SLACK_APP_TOKEN" $chat.appToken }}
  {{- $fix = "set either slack.existingSecret (a Secret with the keys SLACK_BOT_TOKEN and SLACK_APP_TOKEN) or both slack.botToken and slack.appToken" }}
{{- end }}
{{- range $tokens }}
  {{- if eq (empty .) (empty $chat.existingSecret) }}
    {{- fail $fix }}
  {{- end }}
{{- end }}
{{- $secret := $chat.existingSecret | default "gpubot-token" | quote }}
{{- $settings := include "gpubot.settingsText" . }}
{{- $api := include "gpubot.api" . | fromJson }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: gpubot-settings
  namespace: {{ quote .Release.Namespace }}
data:
  gpubot.yaml: {{ toJson $settings }}
{{- if not $chat.existingSecret }}
---
apiVersion: v1
kind: Secret
metadata:
  name: gpubot-token
  namespace: {{ quote $.Release.Namespace }}
data:
  {{- range $name, $token := $tokens }}
  {{ $name }}: {{ b64enc $token | quote }}
  {{- end }}
{{- end }}
{{- range $role := list "gateway" "worker" }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gpubot-{{ $role }}
  namespace: {{ quote $.Release.Namespace }}
  labels: {{- include "gpubot.labels" $role | nindent 4 }}
spec:
  {{- if eq $role "gateway" }}
  # Never two, not even during an update: both would answer each command.
  replicas: 1
  strategy: { type: Recreate }
  {{- else }}
  replicas: {{ $.Values.workers }}
  {{- end }}
  selector:
    matchLabels: {{- include "gpubot.labels" $role | nindent 6 }}
  template:
    metadata:
      labels: {{- include "gpubot.labels" $role | nindent 8 }}
      annotations:
        # The bot reads these once, so a change has to restart it.
        checksum/settings: {{ list $settings $tokens $.Values.valkey.url $.Values.valkey.password | toJson | sha256sum | quote }}
        {{- with $.Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      {{- include "gpubot.pod" $ | nindent 6 }}
      serviceAccountName: {{ ternary "gpubot" $.Values.rbac.existingAccount $.Values.rbac.create | quote }}
      terminationGracePeriodSeconds: 30
      containers:
        - name: gpubot
          image: {{ quote $.Values.image }}
          {{- with $.Values.imagePullPolicy }}
          imagePullPolicy: {{ . }}
          {{- end }}
          args: [start, --config, /etc/gpubot/gpubot.yaml, --role, {{ $role }}]
          env:
            {{- range $name, $_ := ternary $tokens (omit $tokens "SLACK_APP_TOKEN") (eq $role "gateway") }}
            - name: {{ $name }}
              valueFrom:
                secretKeyRef: { name: {{ $secret }}, key: {{ $name }} }
            {{- end }}
            - name: GPUBOT_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: {{ $secret }}, key: GPUBOT_SECRET_KEY, optional: true }
            - name: REDIS_URL
              valueFrom:
                secretKeyRef: { name: {{ $.Values.valkey.existingSecret | default "gpubot-valkey" | quote }}, key: REDIS_URL }
            - { name: GPUBOT_LISTEN, value: "0.0.0.0:9090" }
            {{- range $name, $value := $.Values.env }}
            - { name: {{ quote $name }}, value: {{ quote $value }} }
            {{- end }}
          ports:
            - { name: http, containerPort: 9090 }
            {{- if and $api.port (eq $role "gateway") }}
            - { name: api, containerPort: {{ $api.port }} }
            {{- end }}
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 5
          resources: {{ toJson $.Values.resources }}
          {{- include "gpubot.confined" $ | nindent 10 }}
          volumeMounts:
            - { name: settings, mountPath: /etc/gpubot, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: settings
          projected:
            sources:
              - configMap: { name: gpubot-settings }
              {{- with $.Values.kubeconfigSecret }}
              - secret: { name: {{ quote . }} }
              {{- end }}
              {{- if and $api.tls (eq $role "gateway") }}
              - secret:
                  name: {{ quote $.Values.api.tlsSecret }}
                  items: [{ key: tls.crt, path: tls/tls.crt }, { key: tls.key, path: tls/tls.key }]
              {{- end }}
        - { name: tmp, emptyDir: {} }
{{- end }}
