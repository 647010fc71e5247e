@api
Feature: The options of each verb
  An option that one verb honours must not be ignored by its neighbour.

  Background:
    Given Secret "a" exists with:
      """
      metadata: {labels: {team: blue}}
      """
    And Secret "b" exists with:
      """
      metadata: {labels: {team: red}}
      """

  @API-060
  Rule: A list honours its selectors, its limit and its version

    Scenario Outline: A list honours each option
      Given I list Secrets
      And I note the response's "metadata.resourceVersion" as $THEN
      And Secret "c" exists
      When I list Secrets using "<option>"
      Then the response lists "<names>"

      Examples:
        | case             | option                                           | names |
        | labelSelector    | labelSelector=team=red                           | b     |
        | fieldSelector    | fieldSelector=metadata.name!=b                   | a, c  |
        | limit            | limit=1                                          | a     |
        | an exact version | resourceVersion=$THEN&resourceVersionMatch=Exact | a, b  |

    Scenario: A list goes on with its next page
      Given I list Secrets using "limit=1"
      And I note the response's "metadata.continue" as $NEXT
      When I list Secrets using "continue=$NEXT"
      Then the response lists "b"

  @API-061
  Rule: A watch honours its selectors, its version and its timeout

    Scenario: A watch starts from a version and ends after its timeout
      Given I list Secrets
      And I note the response's "metadata.resourceVersion" as $THEN
      And Secret "c" exists
      When I watch Secrets using "timeoutSeconds=2&resourceVersion=$THEN"
      Then the watch ends, having delivered:
        | type  | metadata.name |
        | ADDED | c             |

    Scenario: A watch honours a label selector
      When I watch Secrets using "labelSelector=team=red&resourceVersion=0"
      Then the watch delivers:
        | type  | metadata.name |
        | ADDED | b             |

    Scenario: A watch honours a field selector
      When I watch Secrets using "fieldSelector=metadata.name=b&resourceVersion=0"
      Then the watch delivers:
        | type  | metadata.name |
        | ADDED | b             |

  @API-062
  Rule: A create, an update and a patch each honour dryRun, fieldManager and fieldValidation

    Scenario: Each write honours dryRun
      When I create Secret "c" using "dryRun=All"
      And I replace Secret "a" using "dryRun=All" with:
        """
        stringData: {colour: red}
        """
      And I send Secret "b" this merge patch using "dryRun=All":
        """
        stringData: {colour: red}
        """
      Then Secret "c" does not exist
      And Secret "a" is unchanged
      And Secret "b" is unchanged

    Scenario: Each write honours fieldManager
      When I create ConfigMap "c" using "fieldManager=ann" with:
        """
        data: {one: x}
        """
      And I replace ConfigMap "c" using "fieldManager=bob" with:
        """
        data: {one: x, two: x}
        """
      And I send ConfigMap "c" this merge patch using "fieldManager=cy":
        """
        data: {three: x}
        """
      Then the fields of ConfigMap "c" have these owners:
        | data.one   | ann (Update) |
        | data.two   | bob (Update) |
        | data.three | cy (Update)  |

    Scenario: Each write honours fieldValidation
      Then these reads and dry runs soon get these answers:
        | verb   | object     | using                  | with        | answer | saying                 |
        | create | Secret "c" | fieldValidation=Strict | colour: red | 400    | unknown field "colour" |
        | update | Secret "a" | fieldValidation=Strict | colour: red | 400    | unknown field "colour" |
        | patch  | Secret "a" | fieldValidation=Strict | colour: red | 422    | unknown field "colour" |

  @API-063
  Rule: A delete honours each option, in its query or in its body

    Scenario Outline: A delete honours an option in its query
      Given Pod "web" exists with:
        """
        {metadata: {finalizers: [kube-tck.example/hold]}, spec: {nodeName: $ID}}
        """
      When I delete Pod "web" using "<option>"
      Then the response is <status> with:
        | metadata.<field> | <value> |

      Examples:
        | case               | option                       | status | field                      | value                         |
        | gracePeriodSeconds | gracePeriodSeconds=7         | 200    | deletionGracePeriodSeconds | 7                             |
        | propagationPolicy  | propagationPolicy=Foreground | 200    | finalizers                 | (contains) foregroundDeletion |
        | orphanDependents   | orphanDependents=true        | 200    | finalizers                 | (contains) orphan             |

    Scenario Outline: A delete honours an option in its body
      Given Pod "web" exists with:
        """
        {metadata: {finalizers: [kube-tck.example/hold]}, spec: {nodeName: $ID}}
        """
      When I delete Pod "web" with these options:
        """
        <option>
        """
      Then the response is <status> with:
        | <field> | <value> |

      Examples:
        | case               | option                                | status | field                               | value             |
        | gracePeriodSeconds | gracePeriodSeconds: 7                 | 200    | metadata.deletionGracePeriodSeconds | 7                 |
        | propagationPolicy  | propagationPolicy: Orphan             | 200    | metadata.finalizers                 | (contains) orphan |
        | a uid              | preconditions: {uid: other}           | 409    | reason                              | Conflict          |
        | a version          | preconditions: {resourceVersion: "1"} | 409    | reason                              | Conflict          |

    Scenario: A delete honours a dry run in its query and in its body
      When I delete Secret "a" using "dryRun=All"
      And I delete Secret "a" with these options:
        """
        dryRun: [All]
        """
      Then Secret "a" is unchanged

  @API-064
  Rule: The delete of a collection honours the options of a list and of a delete

    Scenario Outline: Deleting a collection leaves what its options spare
      When I delete all Secrets using "<option>"
      And I list Secrets
      Then the response lists "<left>"

      Examples:
        | case          | option                        | left |
        | labelSelector | labelSelector=team=red        | a    |
        | fieldSelector | fieldSelector=metadata.name=a | b    |
        | limit         | limit=1                       | b    |
        | dryRun        | dryRun=All                    | a, b |

    Scenario: Deleting a collection conflicts on a precondition that no object meets
      When I send DELETE "/api/v1/namespaces/$NAMESPACE/secrets" with this "application/json" body:
        """
        {"preconditions": {"uid": "other"}}
        """
      Then the response is 409 Conflict
      And Secret "a" is unchanged

    Scenario: Deleting a collection honours a grace period
      Given Pod "web" exists with:
        """
        spec: {nodeName: $ID}
        """
      When I delete all Pods using "gracePeriodSeconds=3600"
      Then Pod "web" has:
        | metadata.deletionGracePeriodSeconds | 3600 |

    Scenario: Deleting a collection honours the policy for dependents
      Given Secret "kept" exists with:
        """
        metadata: {ownerReferences: [{apiVersion: v1, kind: Secret, name: b, uid: $UID}]}
        """
      And things have settled
      When I delete all Secrets using "labelSelector=team=red&propagationPolicy=Orphan"
      Then Secret "kept" soon has:
        | metadata.ownerReferences | (absent) |
