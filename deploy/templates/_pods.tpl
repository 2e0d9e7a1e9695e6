{{- define "gpubot.labels" -}}
app.kubernetes.io/name: gpubot
app.kubernetes.io/component: {{ . }}
{{- end -}}

{{/* Empty when an outside Valkey is named. */}}
{{- define "gpubot.ownValkey" -}}
  {{- if not (or .Values.valkey.url .Values.valkey.existingSecret) }}true{{ end -}}
{{- end -}}

{{/* What every pod has. With gpubot.confined, it meets Pod Security `restricted`. */}}
{{- define "gpubot.pod" -}}
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 1000
  runAsGroup: 1000
  fsGroup: 1000
  seccompProfile: { type: RuntimeDefault }
{{- with .Values.imagePullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- range $key, $value := pick .Values "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
{{- if $value }}
{{ $key }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "gpubot.confined" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end -}}
