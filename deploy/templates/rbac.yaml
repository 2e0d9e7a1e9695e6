{{- /* The same objects as `gpubot rbac`, from the same files, with the account moved to the release's namespace. */}}
{{- $settings := include "gpubot.settings" . | fromJson }}
{{- $home := .Release.Namespace }}
{{- if .Values.rbac.create }}
{{- $files := list "rbac.yaml" }}
{{- $features := $settings.features | default list }}

{{- $roles := dict }}
{{- range $index, $group := $settings.groups }}
  {{- $own := kindIs "slice" .features | ternary .features $settings.features | default list }}
  {{- if not .kubeconfig }}
    {{- $features = concat $features $own }}
    {{- $namespace := kindIs "invalid" .namespace | ternary .name .namespace }}
    {{- if not (kindIs "string" $namespace) }}
      {{- fail (printf "settings.groups[%d]: put its name and namespace in quotes, since Helm reads %v" $index $namespace) }}
    {{- end }}
    {{- $bound := get $roles (trim $namespace) | default (dict "gpubot" "gpubot-run") }}
    {{- range compact $own }}
      {{- if eq (lower .) "apply" }}
        {{- $_ := set $bound "gpubot-apply" "gpubot-apply" }}
      {{- end }}
    {{- end }}
    {{- $storage := kindIs "invalid" .storage | ternary $settings.storage .storage | default "none" }}
    {{- if kindIs "map" $storage }}
      {{- $storage = $storage.size | default "none" }}
    {{- end }}
    {{- if ne (toString $storage) "none" }}
      {{- $_ := set $bound "gpubot-storage" "gpubot-storage" }}
      {{- $files = append $files "rbac-storage.yaml" }}
    {{- end }}
    {{- $_ := set $roles (trim $namespace) $bound }}
  {{- end }}
{{- end }}

{{- range compact $features }}
  {{- if eq (lower .) "apply" }}
    {{- $files = append $files "rbac-apply.yaml" }}
  {{- end }}
{{- end }}
{{- if not (kindIs "invalid" $settings.setup) }}
  {{- $files = concat $files (list "rbac-storage.yaml" "rbac-setup.yaml") }}
{{- end }}
{{- if .Values.rbac.policy }}
  {{- $files = append $files "admission-policy.yaml" }}
{{- end }}
{{- if .Values.rbac.doctor }}
  {{- $files = append $files "rbac-doctor.yaml" }}
{{- end }}

{{- range $file := uniq $files }}
  {{- $text := $.Files.Get $file | required (printf "%s is missing from the chart" $file) }}
  {{- $text = replace "system:serviceaccount:gpubot:" (printf "system:serviceaccount:%s:" $home) $text }}
  {{- range regexSplit "(?m)^---\\s*$" $text -1 }}
    {{- $object := fromYaml . }}
    {{- range prepend ($object.subjects | default list) $object.metadata }}
      {{- if .namespace }}
        {{- $_ := set . "namespace" $home }}
      {{- end }}
    {{- end }}
    {{- if ne $object.kind "Namespace" }}
---
{{ toYaml $object }}
    {{- end }}
  {{- end }}
{{- end }}

{{- range $namespace, $bound := $roles }}
{{- range $name, $role := $bound }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $name }}
  namespace: {{ quote $namespace }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $role }} }
subjects:
  - { kind: ServiceAccount, name: gpubot, namespace: {{ quote $home }} }
{{- end }}
{{- end }}
{{- end }}
