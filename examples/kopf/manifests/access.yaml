apiVersion: v1
kind: ServiceAccount
metadata:
  name: notes
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: notes
rules:
  - { apiGroups: [notes.example.com], resources: [notes], verbs: [get, list, watch, patch] }
  - { apiGroups: [""], resources: [configmaps, events], verbs: [get, create] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: notes
roleRef: { kind: Role, name: notes }
subjects:
  - { kind: ServiceAccount, name: notes }
