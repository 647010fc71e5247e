apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers: [{name: shop, image: "nginx:1", env: [{name: COLOUR, value: {{ .Values.colour }} }]}]
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec: {selector: {app: shop}, ports: [{port: 80}]}
---
apiVersion: shop.example/v1
kind: Shelf
metadata:
  name: {{ .Release.Name }}
spec:
  colour: {{ .Values.colour }}
{{- if .Values.banner }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-banner
data:
  version: {{ .Capabilities.KubeVersion.Version }}
{{- end }}
