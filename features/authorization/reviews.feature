@authorization
Feature: Every part of a review counts
  A server that overlooks one attribute of a review answers another question than it was asked.

  Background:
    Given Role "scaler" has these rules:
      | verbs  | apiGroups | resources         | resourceNames |
      | update | apps      | deployments/scale | web           |
    And RoleBinding "scaler" gives Role "scaler" to Group "ops-$ID"

  @AUTHZ-700
  Rule: An access review is decided by its groups, and by the verb, group, resource, subresource, name and namespace that it names

    Scenario Outline: A review that differs from an allowed one in one attribute is not allowed
      When I send POST "/apis/authorization.k8s.io/v1/subjectaccessreviews" with this "application/yaml" body:
        """
        apiVersion: authorization.k8s.io/v1
        kind: SubjectAccessReview
        spec:
          user: jane-$ID
          groups: [dev-$ID, ops-$ID]
          resourceAttributes: {verb: update, group: apps, resource: deployments, subresource: scale, name: web, namespace: $NAMESPACE}
        """
      Then the response soon is 201 with:
        | status.allowed | true |
      When I send POST "/apis/authorization.k8s.io/v1/subjectaccessreviews" with this "application/yaml" body:
        """
        apiVersion: authorization.k8s.io/v1
        kind: SubjectAccessReview
        spec:
          user: jane-$ID
          groups: [<team>-$ID]
          resourceAttributes: {verb: <verb>, group: <group>, resource: <resource>, subresource: <part>, name: <name>, namespace: <place>}
        """
      Then the response is 201 with:
        | status.allowed | false |

      Examples:
        | case              | team | verb   | group | resource    | part   | name | place      |
        | the user's groups | dev  | update | apps  | deployments | scale  | web  | $NAMESPACE |
        | the verb          | ops  | patch  | apps  | deployments | scale  | web  | $NAMESPACE |
        | the API group     | ops  | update | batch | deployments | scale  | web  | $NAMESPACE |
        | the resource      | ops  | update | apps  | replicasets | scale  | web  | $NAMESPACE |
        | the subresource   | ops  | update | apps  | deployments | status | web  | $NAMESPACE |
        | the name          | ops  | update | apps  | deployments | scale  | db   | $NAMESPACE |
        | the namespace     | ops  | update | apps  | deployments | scale  | web  | none-$ID   |

    Scenario: A review of a path that is no resource is decided by that path and its verb
      Given ClusterRole "$ID" has these rules:
        | verbs | nonResourceURLs |
        | get   | /$ID            |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to Group "ops-$ID"
      When I send POST "/apis/authorization.k8s.io/v1/subjectaccessreviews" with this "application/yaml" body:
        """
        {apiVersion: authorization.k8s.io/v1, kind: SubjectAccessReview, spec: {groups: [ops-$ID], nonResourceAttributes: {verb: get, path: /$ID}}}
        """
      Then the response soon is 201 with:
        | status.allowed | true |
      When I send POST "/apis/authorization.k8s.io/v1/subjectaccessreviews" with this "application/yaml" body:
        """
        {apiVersion: authorization.k8s.io/v1, kind: SubjectAccessReview, spec: {groups: [ops-$ID], nonResourceAttributes: {verb: post, path: /$ID}}}
        """
      Then the response is 201 with:
        | status.allowed | false |

  @AUTHZ-701
  Rule: A review of one's own rules lists each with its verbs, groups, resources and names

    Scenario: A user's rules in a namespace have the rule of their group's Role
      Given I am the user "jane-$ID" in the groups "ops-$ID"
      When I send POST "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews" with this "application/yaml" body:
        """
        {apiVersion: authorization.k8s.io/v1, kind: SelfSubjectRulesReview, spec: {namespace: $NAMESPACE}}
        """
      Then the response soon is 201 with:
        | status.resourceRules | (contains) {verbs: [update], apiGroups: [apps], resources: [deployments/scale], resourceNames: [web]} |
