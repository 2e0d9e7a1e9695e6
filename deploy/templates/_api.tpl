{{/* The API as JSON: empty if it is off, and without a port if it is on loopback. Refuses what would not work, or would leak tokens. */}}
{{- define "gpubot.api" -}}
  {{- $api := (include "gpubot.settings" . | fromJson).api | default dict -}}
  {{- $values := .Values.api -}}
  {{- $example := "api: { listen: 0.0.0.0:8443, url: https://HOST, tls: { cert: tls/tls.crt, key: tls/tls.key } }" -}}
  {{- if or (not (kindIs "map" $api)) (and $api (not (and $api.listen $api.url))) -}}
    {{- fail (printf "settings.api needs listen and url, as in %s" $example) -}}
  {{- end -}}
  {{- $listen := $api.listen | default "" | toString | trim -}}
  {{- $port := regexFind "[0-9]+$" $listen | atoi -}}
  {{- $isOpen := regexMatch "^(0\\.0\\.0\\.0|\\[?::]?):[0-9]+$" $listen -}}
  {{- $isLocal := regexMatch "^((localhost|127[.0-9]+|\\[?::1]?):)?[0-9]*$" $listen -}}
  {{- $isPrivate := eq $values.service.type "ClusterIP" -}}
  {{- $tls := kindIs "map" $api.tls -}}
  {{- $url := $api.url | default "" | toString | trim | urlParse -}}

  {{- if and (not $isOpen) (or (not $isLocal) $tls $values.tlsSecret $values.ingress.enabled (not $isPrivate)) -}}
    {{- fail (printf "to expose the API, the settings need %s" $example) -}}
  {{- else if eq $port 9090 -}}
    {{- fail "settings.api.listen: the probes and metrics have port 9090, so choose another, such as 8443" -}}
  {{- else if and (or $tls $values.ingress.enabled) (not $values.tlsSecret) -}}
    {{- fail "api.tlsSecret is required: the name of a Secret of type kubernetes.io/tls" -}}
  {{- else if and $tls (ne (toJson $api.tls | replace "/etc/gpubot/" "" | replace "./" "") `{"cert":"tls/tls.crt","key":"tls/tls.key"}`) -}}
    {{- fail "settings.api.tls has to name the files of api.tlsSecret: { cert: tls/tls.crt, key: tls/tls.key }" -}}
  {{- else if and $isOpen (not $tls) (not (and (eq (toString $api.tls | lower) "none") $values.allowFrom $isPrivate)) -}}
    {{- fail (printf "tokens would cross the network in clear. Use %s, or else tls: none with a ClusterIP Service and your proxy in api.allowFrom" $example) -}}
  {{- else if and $values.ingress.enabled (or (ne $url.scheme "https") (trimAll "/" $url.path) (regexMatch "^[.0-9]*$|:" $url.hostname)) -}}
    {{- fail "an Ingress needs a settings.api.url with https, a host name and no path, such as https://gpu.lab.example" -}}
  {{- end -}}

  {{- if $api -}}
    {{- dict "port" (ternary $port 0 $isOpen) "tls" $tls "url" $api.url "host" (lower $url.hostname) | toJson -}}
  {{- else -}}
    {}
  {{- end -}}
{{- end -}}

{{/* By default ingress-nginx refuses a body over 1 MB, spools it to disk first, and cuts a quiet socket after a minute. */}}
{{- define "gpubot.ingressAnnotations" -}}
nginx.ingress.kubernetes.io/backend-protocol: {{ ternary "HTTPS" "HTTP" .tls }}
nginx.ingress.kubernetes.io/force-ssl-redirect: "true"
nginx.ingress.kubernetes.io/proxy-body-size: "0"
nginx.ingress.kubernetes.io/proxy-buffering: "off"
nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
nginx.ingress.kubernetes.io/proxy-read-timeout: "86400"
nginx.ingress.kubernetes.io/proxy-send-timeout: "86400"
{{- end -}}
