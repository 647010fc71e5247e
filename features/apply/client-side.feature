@apply @subject:client @client-requires:commands
Feature: Client-side apply
  Plain kubectl apply compares three things: the manifest, the live object, and the manifest that it applied last time,
  which it keeps in an annotation. It sends the server a patch.

  Background:
    Given the client reaches the cluster through a recording proxy

  @APL-001
  Rule: Apply keeps the manifest in an annotation, and rewrites it on each change

    Scenario: Two applies
      Given the client applies Service "web" with:
        """
        spec: {ports: [{port: 80}]}
        """
      When the client applies Service "web" with:
        """
        spec: {ports: [{port: 81}]}
        """
      Then Service "web" has:
        | metadata.annotations['kubectl.kubernetes.io/last-applied-configuration'] | (contains) "ports":[{"port":81}] |
      When the client runs `kubectl apply view-last-applied service web`
      Then the client's output has:
        | spec     | {ports: [{port: 81}]}                               |
        | metadata | {name: web, namespace: $NAMESPACE, annotations: {}} |

  @APL-002
  Rule: The client works the patch out, and the server gets only the difference

    Scenario: One field changed by somebody else, one dropped, one new, and two to leave alone
      Given the client applies ConfigMap "a" with:
        """
        data: {changed: "1", dropped: "1", same: "1"}
        """
      And I send ConfigMap "a" this merge patch:
        """
        data: {changed: "2", foreign: "2"}
        """
      When the client applies ConfigMap "a" with:
        """
        data: {changed: "1", new: "1", same: "1"}
        """
      Then the last of the client's write requests has:
        | body.data                 | {changed: "1", dropped: null, new: "1"} |
        | body.metadata.annotations | (contains) last-applied-configuration   |

  @APL-003
  Rule: A field that is new in the manifest is added

    Scenario: A second key
      Given the client applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      When the client applies ConfigMap "a" with:
        """
        data: {colour: red, size: large}
        """
      Then the client reports "configmap/a configured"
      And ConfigMap "a" has:
        | data | {colour: red, size: large} |

  @APL-004
  Rule: A field that is dropped from the manifest is deleted

    Scenario: Even though somebody has changed it since
      Given the client applies ConfigMap "a" with:
        """
        data: {colour: red, size: large}
        """
      And I send ConfigMap "a" this merge patch:
        """
        data: {size: small}
        """
      When the client applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      Then ConfigMap "a" has:
        | data | {colour: red} |

    Scenario: A field with a default goes back to it
      Given the client applies Deployment "web" with:
        """
        spec: {paused: true, replicas: 3}
        """
      When the client applies Deployment "web" with:
        """
        spec: {paused: true}
        """
      Then Deployment "web" has:
        | spec.replicas | 1 |

  @APL-005
  Rule: A field that no manifest has mentioned is left alone

    Scenario: A Deployment that was scaled by other means
      Given the client applies Deployment "web" with:
        """
        spec: {paused: true}
        """
      And I send the scale of Deployment "web" this merge patch:
        """
        spec: {replicas: 3}
        """
      When the client applies Deployment "web" with:
        """
        spec: {paused: true, minReadySeconds: 5}
        """
      Then Deployment "web" has:
        | spec.replicas        | 3 |
        | spec.minReadySeconds | 5 |

  @APL-006
  Rule: The manifest's value wins over somebody else's, without a conflict

    Background:
      Given the file "a.yaml" describes ConfigMap "a" with:
        """
        data: {colour: red}
        """
      And the client runs `kubectl apply -f a.yaml`
      And I send ConfigMap "a" this merge patch:
        """
        data: {colour: green}
        """

    Scenario: The same manifest again
      When the client runs `kubectl apply -f a.yaml`
      Then ConfigMap "a" has:
        | data.colour | red |

    Scenario: Unless the user forbids it
      When the client runs `kubectl apply -f a.yaml --overwrite=false`
      Then the client fails
      And ConfigMap "a" has:
        | data.colour | green |

  @APL-007
  Rule: In a built-in kind, lists with a merge key merge item by item, and others are replaced

    Scenario: Somebody has added a container, a variable and an argument
      Given the client applies Deployment "web" with:
        """
        spec:
          paused: true
          template:
            spec:
              containers: [{name: app, image: "$IMAGE", args: [mine], env: [{name: DROPPED}, {name: KEPT}]}]
        """
      And I send Deployment "web" this strategic merge patch:
        """
        spec:
          template:
            spec:
              containers: [{name: app, args: [mine, foreign], env: [{name: FOREIGN}]}, {name: sidecar, image: "$IMAGE"}]
        """
      When the client applies Deployment "web" with:
        """
        spec:
          paused: true
          template:
            spec:
              containers: [{name: app, image: "$IMAGE", args: [mine], env: [{name: KEPT}]}]
        """
      Then Deployment "web" has:
        | spec.template.spec.containers[*].name        | [app, sidecar]                 |
        | spec.template.spec.containers[0].env[*].name | (in any order) [FOREIGN, KEPT] |
        | spec.template.spec.containers[0].args        | [mine]                         |
      And the last of the client's write requests has:
        | body.spec.template.spec.containers[0].env | [{$patch: delete, name: DROPPED}] |

  @APL-008 @myth
  Rule: In a custom kind every list is replaced whole
    Apply does not always send a strategic merge patch. Custom kinds take none, and get a JSON merge patch.

    Scenario: Somebody has added an item
      Given the custom kind Widget is defined
      And the client applies Widget "a" with:
        """
        spec: {parts: [{name: mine}]}
        """
      And I send Widget "a" this merge patch:
        """
        spec: {parts: [{name: mine}, {name: foreign}]}
        """
      When the client applies Widget "a" with:
        """
        spec: {parts: [{name: mine}]}
        """
      Then Widget "a" has:
        | spec.parts | [{name: mine}] |
      And the last of the client's write requests has:
        | headers.content-type | application/merge-patch+json |

  @APL-009
  Rule: When nothing has changed, nothing is written

    Scenario: The same manifest twice
      Given the file "a.yaml" describes ConfigMap "a"
      And the client runs `kubectl apply -f a.yaml`
      When the client runs `kubectl apply -f a.yaml`
      Then the client reports "configmap/a unchanged"
      And the client sends no write requests

  @APL-030
  Rule: Apply updates in place, and so cannot change an immutable field

    Background:
      Given the client applies Secret "a" with:
        """
        type: example.com/old
        """
      And I take note of Secret "a"
      And the file "new.yaml" describes Secret "a" with:
        """
        type: example.com/new
        """

    Scenario: Another type for a Secret
      When the client runs `kubectl apply -f new.yaml`
      Then the client fails, saying "immutable"
      And Secret "a" is unchanged

    Scenario: With --force the object is deleted and made anew
      When the client runs `kubectl apply -f new.yaml --force`
      Then Secret "a" has:
        | type         | example.com/new |
        | metadata.uid | (not) $UID      |

    Scenario: Server-side apply has no such way out
      When the client runs `kubectl apply -f new.yaml --force --server-side`
      Then the client fails
      And Secret "a" is unchanged

  @APL-037
  Rule: A null in the manifest deletes a field, whoever set it

    Scenario: A field that apply never set
      Given the client applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      And I send ConfigMap "a" this merge patch:
        """
        data: {foreign: here}
        """
      And the file "a.yaml" holds:
        """
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: a}
        data: {colour: red, foreign: null}
        """
      When the client runs `kubectl apply -f a.yaml`
      Then ConfigMap "a" has:
        | data | {colour: red} |

  @APL-038
  Rule: A switch to the Recreate strategy works on the client side, and trips over a default on the server side

    Background:
      Given the file "rolling.yaml" describes Deployment "web" with:
        """
        spec: {paused: true}
        """
      And the file "recreate.yaml" describes Deployment "web" with:
        """
        spec: {paused: true, strategy: {type: Recreate}}
        """

    Scenario: Client-side apply clears the defaulted rollingUpdate
      When the client runs `kubectl apply -f rolling.yaml`
      And the client runs `kubectl apply -f recreate.yaml`
      Then Deployment "web" has:
        | spec.strategy | {type: Recreate} |

    Scenario: Server-side apply keeps it
      When the client runs `kubectl apply -f rolling.yaml --server-side`
      And the client runs `kubectl apply -f recreate.yaml --server-side`
      Then the client fails, saying "spec.strategy.rollingUpdate"

  @APL-039
  Rule: A manifest over 256 KiB does not fit in the annotation

    Scenario: Only server-side apply takes it
      Given $FILLING stands for "x" repeated 270000 times
      And the file "large.yaml" describes ConfigMap "large" with:
        """
        data: {text: $FILLING}
        """
      When the client runs `kubectl apply -f large.yaml`
      Then the client fails, saying "metadata.annotations"
      When the client runs `kubectl apply -f large.yaml --server-side`
      Then the client reports "configmap/large serverside-applied"

  @APL-040
  Rule: After a conflict, apply reads the object again and retries, six patches in all

    Background:
      Given the client applies ConfigMap "a" with:
        """
        data: {colour: red}
        """

    Scenario: One conflict
      Given the proxy itself answers:
        | request | times | status |
        | PATCH   | 1     | 409    |
      When the client applies ConfigMap "a" with:
        """
        data: {colour: green}
        """
      Then the client sends these resource requests:
        | request             | status |
        | (starts with) GET   | 200    |
        | (starts with) PATCH | 409    |
        | (starts with) GET   | 200    |
        | (starts with) PATCH | 200    |

    @detail
    Scenario: Conflicts without end
      Given the proxy itself answers:
        | request | status |
        | PATCH   | 409    |
      When the client applies ConfigMap "a" with:
        """
        data: {colour: green}
        """
      Then the client fails
      And the client sends "PATCH /api/v1/namespaces/$NAMESPACE/configmaps/a" 6 times

  @APL-044
  Rule: An object that is dropped from the files stays, unless apply is told to prune

    Background:
      Given the file "kept.yaml" describes ConfigMap "kept" with:
        """
        metadata: {labels: {app: shop}}
        """
      And the client applies ConfigMap "dropped" with:
        """
        metadata: {labels: {app: shop}}
        """
      And I take note of ConfigMap "dropped"

    Scenario: A plain apply
      When the client runs `kubectl apply -f kept.yaml`
      Then ConfigMap "dropped" is unchanged

    Scenario: Pruning takes only what matches and was applied
      Given ConfigMap "never-applied" exists with:
        """
        metadata: {labels: {app: shop}}
        """
      And the client applies ConfigMap "other-app" with:
        """
        metadata: {labels: {app: blog}}
        """
      When the client runs `kubectl apply -f kept.yaml --prune -l app=shop`
      Then the client reports "configmap/kept created, configmap/dropped pruned"
      And ConfigMap "dropped" does not exist

    Scenario: Pruning needs a selector
      When the client runs `kubectl apply -f kept.yaml --prune`
      Then the client fails
      And ConfigMap "dropped" is unchanged

  @APL-045
  Rule: Apply needs a name, and a prefix will not do

    Scenario: generateName alone
      When the client applies ConfigMap "a" with:
        """
        metadata: {name: null, generateName: report-}
        """
      Then the client fails, saying "generate name"
      And the client sends no write requests
      When the client applies ConfigMap "a" with:
        """
        metadata: {generateName: report-}
        """
      Then the client reports "configmap/a created"
