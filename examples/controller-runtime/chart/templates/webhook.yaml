apiVersion: v1
kind: Service
metadata:
  name: greetings
spec:
  selector: {app: greetings}
  ports: [{port: 443, targetPort: 9443}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: "{{ .Release.Name }}"
webhooks:
  - name: validate.greetings.example.com
    clientConfig:
      service: {namespace: "{{ .Release.Namespace }}", name: greetings, path: /validate}
    rules:
      - {operations: [CREATE, UPDATE], apiGroups: [greetings.example.com], apiVersions: [v1], resources: [greetings]}
    sideEffects: None
    admissionReviewVersions: [v1]
