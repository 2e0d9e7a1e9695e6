{{- $api := include "gpubot.api" . | fromJson }}
{{- $values := .Values.api }}
{{- $namespace := quote .Release.Namespace }}
{{- if $api.port }}
{{- $scheme := ternary "https" "http" $api.tls }}
apiVersion: v1
kind: Service
metadata:
  name: gpubot-api
  namespace: {{ $namespace }}
  labels: {{- include "gpubot.labels" "gateway" | nindent 4 }}
  annotations: {{ toJson $values.service.annotations }}
spec:
  type: {{ $values.service.type }}
  selector: {{- include "gpubot.labels" "gateway" | nindent 4 }}
  # The gateway is unready during an outage, and still has to say so and keep its streams.
  publishNotReadyAddresses: true
  ports:
    - name: {{ $scheme }}
      appProtocol: {{ $scheme }}
      # Some proxies take port 443 for TLS, whatever its name.
      port: {{ $values.service.port | default (ternary 443 80 $api.tls) }}
      targetPort: api
      {{- with $values.service.nodePort }}
      nodePort: {{ . }}
      {{- end }}
{{- with $values.allowFrom }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gpubot-api
  namespace: {{ $namespace }}
spec:
  podSelector:
    matchLabels: {{- include "gpubot.labels" "gateway" | nindent 6 }}
  ingress:
    - from: {{ toJson . }}
      ports: [{ port: api }]
    # A policy shuts every port that it does not name, and this one has the metrics.
    - ports: [{ port: http }]
{{- end }}
{{- if $values.ingress.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: gpubot-api
  namespace: {{ $namespace }}
  annotations: {{ mergeOverwrite (include "gpubot.ingressAnnotations" $api | fromYaml) $values.ingress.annotations | toJson }}
spec:
  {{- with $values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - { hosts: [{{ quote $api.host }}], secretName: {{ quote $values.tlsSecret }} }
  rules:
    - host: {{ quote $api.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: gpubot-api, port: { name: {{ $scheme }} } }
{{- end }}
{{- end }}
