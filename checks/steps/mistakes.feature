Feature: Mistakes
  Each scenario's last step is mistaken. Its name is a part of the error that it must get.

  Scenario: no field metadata.finalisers
    Given ConfigMap "a" exists
    Then ConfigMap "a" has:
      | metadata.finalisers | (absent) |

  Scenario: no field spec.finalizers
    Given Pod "a" exists with:
      """
      metadata: {finalizers: [example.com/hold]}
      """
    Then Pod "a" soon has:
      | spec.finalizers | (absent) |

  Scenario: no field metadata.finalizer
    Given ConfigMap "a" exists with:
      """
      metadata: {finalizer: [example.com/hold]}
      """

  Scenario: no field spec.containers.args
    When I create Pod "a"
    Then the response is 201 with:
      | spec.containers.args | (absent) |

  Scenario: no field metadata.labels.app.kubernetes
    Given ConfigMap "a" exists
    Then ConfigMap "a" has:
      | metadata.labels.app.kubernetes.io/name | (absent) |

  Scenario: no field status.conditions[?(@.tpye=="Ready")]
    Given Pod "a" exists
    Then Pod "a" has:
      | status.conditions[?(@.tpye=="Ready")] | [] |

  Scenario: no field items[*].dtaa
    When I list Secrets
    Then the response is 200 with:
      | items[*].dtaa | [] |

  Scenario: no field spec.nodename
    Given Pod "a" exists
    Then the Pods soon are:
      | name | spec.nodename |
      | a    | (absent)      |

  Scenario: no field spec.color
    Given the custom kind Widget is defined with:
      """
      spec: {properties: {colour: {type: string}}}
      """
    And Widget "a" exists
    Then Widget "a" has:
      | spec.color | (absent) |

  Scenario: no field spec.colr
    Given the custom kind Widget is defined with:
      """
      spec: {properties: {colour: {type: string}}}
      """
    And Widget "a" exists with:
      """
      spec: {colr: red}
      """

  Scenario: no field spec.versions[0].subresorces
    Given the custom kind Widget is defined with:
      """
      subresorces: {status: {}}
      """

  Scenario: no field spec.containers[0].imagePullPolice
    Given Pod "a" is started with:
      """
      spec: {containers: [{imagePullPolice: Never}]}
      """

  Scenario: no field containers
    Given Pod "a" is submitted with:
      """
      containers: [{}]
      """

  Scenario: no field immutible
    Given ConfigMap "a" exists
    When I send ConfigMap "a" this JSON patch:
      """
      [{op: add, path: /immutible, value: true}]
      """

  Scenario: no field spec.hostNetwrk
    Then these reads and dry runs soon get these answers:
      | verb   | object  | with                     | answer |
      | create | Pod "a" | spec: {hostNetwrk: true} | 201    |

  Scenario: no field propagationPolice
    When I delete Secret "a" with these options:
      """
      propagationPolice: Orphan
      """

  Scenario: no field webhooks[0].failurePolcy
    Given these admission webhooks:
      | name | kind     | settings               |
      | a    | mutating | {failurePolcy: Ignore} |

  Scenario: no field alowed
    Given these admission webhooks:
      | name | kind     | answer          |
      | a    | mutating | {alowed: false} |

  Scenario: no field daat
    Given the client reaches the cluster through a recording proxy
    When the client applies ConfigMap "a" with:
      """
      daat: {a: b}
      """

  Scenario: is malformed at "[oops"
    Then ConfigMap "a" has:
      | metadata.labels[oops | (absent) |

  Scenario: unknown relation "missing"
    Then ConfigMap "a" soon has:
      | data | (missing) |

  Scenario: (absent) takes no value
    Then ConfigMap "a" has:
      | data | (absent) colour |

  Scenario: which always differs from True
    Then Pod "a" has:
      | status.conditions[*].status | (not) True |

  Scenario: unknown column "ghost"
    Then the pods are soon placed like this:
      | ghost | nowhere |

  Scenario: "because" says nothing
    Then the pods are soon placed like this:
      | pod | node | because |
      | a   | one  | taint   |

  Scenario: no rows below its header
    Given I watch Secrets
    Then the watch delivers:
      | type | name |

  Scenario: the table has no rows
    Then the Pods soon are:
      | name |

  Scenario: a row of empty cells
    Then the Pods soon are:
      | name |
      |      |

  Scenario: v9 has no resource configmaps
    Then ConfigMap "a" as v9 does not exist

  Scenario: no field dta
    When the client runs `kubectl patch configmap a -p '{"dta": {}}'`

  Scenario: the column "verb" is repeated
    Then these reads and dry runs soon get these answers:
      | verb | object  | verb | answer |
      | list | Secrets | get  | 200    |

  Scenario: expects nothing
    Then these reads and dry runs soon get these answers:
      | verb | object  |
      | list | Secrets |

  Scenario: the step needs a table
    Then ConfigMap "a" has:

  Scenario: or lacks its colon
    Given ConfigMap "a" exists
      """
      data: {a: b}
      """

  Scenario: the key "data" is repeated
    Given ConfigMap "a" exists with:
      """
      data: {a: b}
      data: {c: d}
      """

  Scenario: nothing has set $NAMESPCE
    Then ConfigMap "a" in namespace "$NAMESPCE" does not exist

  Scenario: nothing has set $namespace
    Then ConfigMap "a" in namespace "$namespace" does not exist

  Scenario: nothing has set $UID
    When I create ConfigMap "a" with:
      """
      data: {owner: $UID}
      """

  Scenario: nothing has set $OTHER_NAMESAPCE
    Then `echo $OTHER_NAMESAPCE` in "web" soon prints ""

  Scenario: unknown query parameter "dryrun"
    When I create Secret "a" using "dryrun=All"

  Scenario: unknown header "Warnings"
    When I list Secrets
    Then the response has these headers:
      | Warnings | (absent) |

  Scenario: the command needs a resource
    When the client runs `kubectl delete -f a.yaml`

  Scenario: does not carry out --prune, --replicas for kubectl get
    When the client runs `kubectl get configmaps --prune --replicas=3`

  Scenario: does not carry out --output=wide
    When the client runs `kubectl get configmaps -o wide`

  Scenario: unknown kubectl verb "taint node"
    When the client runs `kubectl taint node a b=c:NoSchedule`

  Scenario: no earlier step set up admission webhooks
    Then there are no calls to the webhooks

  Scenario: no earlier step gave the client a proxy
    Then the client sends no requests

  Scenario: every message holds the empty text
    When I read Secret "a"
    Then the response is 404, saying ""
