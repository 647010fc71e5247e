apiVersion: v1
kind: ServiceAccount
metadata:
  name: greetings
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: greetings
rules:
  - {apiGroups: [greetings.example.com], resources: [greetings], verbs: [get, list, watch]}
  - {apiGroups: [""], resources: [configmaps], verbs: {{ toJson .Values.verbs }}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: greetings
roleRef: {kind: Role, name: greetings}
subjects:
  - {kind: ServiceAccount, name: greetings, namespace: "{{ .Release.Namespace }}"}
