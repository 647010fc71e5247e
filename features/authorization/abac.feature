@authorization @requires:component-flags
Feature: The lines of an ABAC policy file
  A line allows a request if each thing that it names matches.

  @AUTHZ-920
  Rule: An ABAC line may name a user and a group together, a path, or everybody who has authenticated

    Scenario: Lines with wildcards, paths and two subjects each allow only their own
      Given the API server's file "policies" holds:
        """
        # Comments and blank lines are skipped.

        {"apiVersion": "abac.authorization.kubernetes.io/v1beta1", "kind": "Policy", "spec": {"user": "*", "nonResourcePath": "/ver*", "readonly": true}}
        {"apiVersion": "abac.authorization.kubernetes.io/v1beta1", "kind": "Policy", "spec": {"group": "*", "namespace": "*", "resource": "services", "readonly": true}}
        {"apiVersion": "abac.authorization.kubernetes.io/v1beta1", "kind": "Policy", "spec": {"user": "bob", "group": "ops", "resource": "nodes"}}
        {"apiVersion": "abac.authorization.kubernetes.io/v1beta1", "kind": "Policy", "spec": {"namespace": "*", "resource": "secrets"}}
        """
      And the API server runs with "--authorization-mode=ABAC --authorization-policy-file=policies"
      Then these reads and dry runs soon get these answers:
        | user             | groups | verb  | object   | answer |
        | eve              |        | get   | /version | 200    |
        | eve              |        | get   | /livez   | 403    |
        | system:anonymous |        | get   | /version | 403    |
        | eve              |        | watch | Services | 200    |
        | system:anonymous |        | list  | Services | 403    |
        | bob              | ops    | list  | Nodes    | 200    |
        | bob              |        | list  | Nodes    | 403    |
        | eve              | ops    | list  | Nodes    | 403    |
        | eve              |        | list  | Secrets  | 403    |
