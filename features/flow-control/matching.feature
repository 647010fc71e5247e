@flow-control
Feature: Whom and what a FlowSchema matches
  Each request here matches the scenario's FlowSchema, or differs in one point from one that does.

  @APF-900
  Rule: A FlowSchema's rule matches by subject, verb, group, subresource and path

    Scenario: Requests go to the FlowSchema only if every part of one rule matches
      Given FlowSchema "$ID" exists with:
        """
        spec:
          matchingPrecedence: 500
          priorityLevelConfiguration: {name: workload-low}
          rules:
            - subjects: [{kind: User, user: {name: "*"}}]
              nonResourceRules: [{verbs: [get], nonResourceURLs: [/$ID-a, /$ID-b/*]}]
            - subjects: [{kind: Group, group: {name: "*"}}]
              resourceRules: [{verbs: [get], apiGroups: [apps], resources: [deployments/scale], namespaces: [$NAMESPACE]}]
            - subjects: [{kind: ServiceAccount, serviceAccount: {namespace: $NAMESPACE, name: robot}}, {kind: Group, group: {name: $ID}}]
              resourceRules: [{verbs: [list], apiGroups: [""], resources: [secrets], namespaces: ["*"]}]
        """
      Then these reads and dry runs soon get these answers:
        | user                                   | groups | verb   | object                                                   | schema           |
        | jane                                   |        | get    | /$ID-a                                                   | $ID              |
        | jane                                   |        | get    | /$ID-a/below                                             | $ID              |
        | jane                                   |        | get    | /$ID-ab                                                  | global-default   |
        | jane                                   |        | delete | /$ID-a                                                   | global-default   |
        | jane                                   |        | get    | /$ID-b/below                                             | $ID              |
        | jane                                   |        | get    | /$ID-b                                                   | global-default   |
        | jane                                   |        | get    | the scale of Deployment "a"                              | $ID              |
        | jane                                   |        | get    | Deployment "a"                                           | global-default   |
        | jane                                   |        | get    | /apis/batch/v1/namespaces/$NAMESPACE/deployments/a/scale | global-default   |
        | jane                                   |        | patch  | the scale of Deployment "a"                              | global-default   |
        | jane                                   | $ID    | list   | Secrets                                                  | $ID              |
        | jane                                   | other  | list   | Secrets                                                  | global-default   |
        | system:serviceaccount:$NAMESPACE:robot |        | list   | Secrets                                                  | $ID              |
        | system:serviceaccount:$NAMESPACE:other |        | list   | Secrets                                                  | service-accounts |
        | system:serviceaccount:other:robot      |        | list   | Secrets                                                  | service-accounts |

  @APF-940
  Rule: A FlowSchema without rules matches nothing, and a rule matches by any one of its parts

    Scenario: Requests pass an empty FlowSchema, and match the second entry of a list
      Given these objects exist:
        """
        kind: FlowSchema
        metadata: {name: $ID-empty}
        spec: {matchingPrecedence: 499, priorityLevelConfiguration: {name: workload-low}}
        ---
        kind: FlowSchema
        metadata: {name: $ID}
        spec:
          matchingPrecedence: 500
          priorityLevelConfiguration: {name: workload-low}
          rules:
            - subjects: [{kind: User, user: {name: $ID}}]
              nonResourceRules: [{verbs: [delete], nonResourceURLs: ["*"]}, {verbs: [get], nonResourceURLs: [/$ID/]}]
              resourceRules:
                - {verbs: [get], apiGroups: [""], resources: [nodes], clusterScope: true}
                - {verbs: [list], apiGroups: [""], resources: [secrets], namespaces: [$NAMESPACE]}
        """
      Then these reads and dry runs soon get these answers:
        | user | verb | object     | schema         |
        | $ID  | get  | /$ID/below | $ID            |
        | $ID  | list | Secrets    | $ID            |
        | $ID  | list | Nodes      | global-default |

  @APF-941 @detail
  Rule: On any cluster the suggested FlowSchemas rank nodes before controllers, and those before other clients

    Scenario: The suggested FlowSchemas are among the cluster's, with their precedence
      Then the FlowSchemas include:
        | name                         | spec.matchingPrecedence | spec.priorityLevelConfiguration.name |
        | probes                       | 2                       | exempt                               |
        | system-leader-election       | 100                     | leader-election                      |
        | system-node-high             | 400                     | node-high                            |
        | system-nodes                 | 500                     | system                               |
        | kube-controller-manager      | 800                     | workload-high                        |
        | kube-scheduler               | 800                     | workload-high                        |
        | kube-system-service-accounts | 900                     | workload-high                        |
        | service-accounts             | 9000                    | workload-low                         |
        | global-default               | 9900                    | global-default                       |
