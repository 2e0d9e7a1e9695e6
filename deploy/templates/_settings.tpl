{{/* The text of gpubot.yaml. */}}
{{- define "gpubot.settingsText" -}}
  {{- $settings := .Values.settings -}}
  {{- if not $settings -}}
    {{- fail "settings is required: --set-file settings=gpubot.yaml" -}}
  {{- else if kindIs "string" $settings -}}
    {{- $settings -}}
  {{- else -}}
    {{- include "gpubot.refuseBareIds" (list "settings" $settings) -}}
    {{- toYaml $settings -}}
  {{- end -}}
{{- end -}}

{{/* Helm holds a number as a float, which has rounded an id before any template sees it. Takes a path and a value. */}}
{{- define "gpubot.refuseBareIds" -}}
  {{- $path := first . -}}
  {{- $value := last . -}}
  {{- if kindIs "map" $value -}}
    {{- range $key, $item := $value -}}
      {{- include "gpubot.refuseBareIds" (list (printf "%s.%s" $path $key) $item) -}}
    {{- end -}}
  {{- else if kindIs "slice" $value -}}
    {{- range $index, $item := $value -}}
      {{- include "gpubot.refuseBareIds" (list (printf "%s[%d]" $path $index) $item) -}}
    {{- end -}}
  {{- else if and (has (kindOf $value) (list "float64" "int64")) (ge (float64 $value) 1e14) -}}
    {{- fail (printf "%s is an id without quotes, which Helm would round. Quote it, use --set-string, or pass the whole file with --set-file settings=gpubot.yaml" $path) -}}
  {{- end -}}
{{- end -}}

{{/* The settings as JSON, to decide by. The ids of a whole file are rounded here, so never pass them on. */}}
{{- define "gpubot.settings" -}}
  {{- $settings := include "gpubot.settingsText" . | fromYaml -}}
  {{- if $settings.Error -}}
    {{- fail (printf "settings is not a YAML mapping. A file goes in with --set-file settings=gpubot.yaml (%s)" $settings.Error) -}}
  {{- end -}}
  {{- if eq (empty $settings.guild) (empty $settings.slack) -}}
    {{- fail "set one of settings.guild (the id of your Discord server) and settings.slack.team (that of your Slack workspace)" -}}
  {{- end -}}
  {{- $_ := set $settings "groups" (compact ($settings.groups | default list)) -}}
  {{- range $settings.groups -}}
    {{- if and .kubeconfig (not $.Values.kubeconfigSecret) -}}
      {{- fail (printf "group %v has a kubeconfig: put %v in a Secret, and name that in kubeconfigSecret" .name .kubeconfig) -}}
    {{- end -}}
  {{- end -}}
  {{- toJson $settings -}}
{{- end -}}
