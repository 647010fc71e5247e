@flow-control
Feature: Whom a FlowSchema is for
  A FlowSchema's subject is a user, a group or a service account.

  @APF-880
  Rule: A FlowSchema matches a group's members, and service accounts by their namespace and their name or a star

    Scenario: Three subjects of one FlowSchema match their own, and nobody like them
      Given FlowSchema "$ID" exists with:
        """
        spec:
          priorityLevelConfiguration: {name: catch-all}
          rules:
            - nonResourceRules: [{verbs: [get], nonResourceURLs: [/version]}]
              subjects:
                - {kind: Group, group: {name: $ID}}
                - {kind: ServiceAccount, serviceAccount: {namespace: a-$ID, name: robot}}
                - {kind: ServiceAccount, serviceAccount: {namespace: b-$ID, name: "*"}}
        """
      And FlowSchema "$ID-rest" exists with:
        """
        spec:
          matchingPrecedence: 1001
          priorityLevelConfiguration: {name: catch-all}
          rules:
            - nonResourceRules: [{verbs: [get], nonResourceURLs: [/version]}]
              subjects: [{kind: Group, group: {name: $ID-rest}}]
        """
      Then these reads and dry runs soon get these answers:
        | user                              | groups        | verb | object   | schema   |
        | jane                              | $ID-rest, $ID | get  | /version | $ID      |
        | $ID                               | $ID-rest      | get  | /version | $ID-rest |
        | system:serviceaccount:a-$ID:robot | $ID-rest      | get  | /version | $ID      |
        | system:serviceaccount:a-$ID:other | $ID-rest      | get  | /version | $ID-rest |
        | system:serviceaccount:b-$ID:other | $ID-rest      | get  | /version | $ID      |
        | system:serviceaccount:c-$ID:robot | $ID-rest      | get  | /version | $ID-rest |
