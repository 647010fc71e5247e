@authorization
Feature: The paths in a review of one's own rules
  A SelfSubjectRulesReview lists the rules for paths that are no resources apart from the others.

  @AUTHZ-880
  Rule: A review of one's own rules lists the paths that one may use, and says whether the list is complete

    Scenario: A user's rules have the path of their ClusterRole
      Given ClusterRole "$ID" has these rules:
        | verbs | nonResourceURLs |
        | get   | /$ID/*          |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to User "jane-$ID"
      And I am the user "jane-$ID"
      When I send POST "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews" with this "application/yaml" body:
        """
        {apiVersion: authorization.k8s.io/v1, kind: SelfSubjectRulesReview, spec: {namespace: $NAMESPACE}}
        """
      Then the response soon is 201 with:
        | status.nonResourceRules | (contains) {verbs: [get], nonResourceURLs: [/$ID/*]} |
        | status.incomplete       | (not) unknown                                        |
