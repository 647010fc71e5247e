@apply @subject:client @client-requires:commands
Feature: Client-side apply
  Plain kubectl apply compares three things: the manifest, the live object, and the manifest that it applied last time,
  which it keeps in an annotation. It sends the server a patch.

  Background:
    Given the client reaches the cluster through a recording proxy

  @APL-001
  Rule: Client-side apply keeps the manifest in an annotation, and rewrites it on each change

    Scenario: A second apply rewrites the last-applied annotation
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
  Rule: In client-side apply the client works the patch out, and the server gets only the difference

    Scenario: Apply's patch holds only the changed, dropped and new fields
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
  Rule: Apply adds a field that is new in the manifest

    Scenario: Apply adds a second key to a ConfigMap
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
  Rule: Apply deletes a field that is dropped from the manifest

    Scenario: Apply deletes a dropped field although somebody has changed it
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

    Scenario: A dropped field with a default goes back to the default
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
  Rule: Apply leaves alone a field that no manifest has mentioned

    Scenario: Apply keeps the replicas of a Deployment that was scaled by other means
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
  Rule: In client-side apply the manifest's value wins over somebody else's, without a conflict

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

    Scenario: Applying the same manifest again undoes somebody's change
      When the client runs `kubectl apply -f a.yaml`
      Then ConfigMap "a" has:
        | data.colour | red |

    Scenario: Apply fails on somebody's change when it may not overwrite
      When the client runs `kubectl apply -f a.yaml --overwrite=false`
      Then the client fails
      And ConfigMap "a" has:
        | data.colour | green |

  @APL-007
  Rule: When a built-in kind is applied, lists with a merge key merge item by item, and others are replaced

    Scenario: Apply keeps an added container and variable, and drops an added argument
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
  Rule: Client-side apply replaces every list of a custom kind whole
    Myth: Client-side apply always sends a strategic merge patch.
    Custom kinds take none, and get a JSON merge patch.

    Scenario: Apply drops an item that somebody added to a custom object's list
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
  Rule: Apply writes nothing when nothing has changed

    Scenario: Applying the same manifest twice writes once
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

    Scenario: Apply cannot change a Secret's type
      When the client runs `kubectl apply -f new.yaml`
      Then the client fails, saying "immutable"
      And Secret "a" is unchanged

    Scenario: Apply with --force deletes the object and makes it anew
      When the client runs `kubectl apply -f new.yaml --force`
      Then Secret "a" has:
        | type         | example.com/new |
        | metadata.uid | (not) $UID      |

    Scenario: Server-side apply cannot replace an object to change an immutable field
      When the client runs `kubectl apply -f new.yaml --force --server-side`
      Then the client fails
      And Secret "a" is unchanged

  @APL-037
  Rule: A null in an applied manifest deletes a field, whoever set it

    Scenario: A null deletes a field that apply never set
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

    Scenario: Server-side apply keeps the defaulted rollingUpdate, and fails
      When the client runs `kubectl apply -f rolling.yaml --server-side`
      And the client runs `kubectl apply -f recreate.yaml --server-side`
      Then the client fails, saying "spec.strategy.rollingUpdate"

  @APL-039
  Rule: A manifest over 256 KiB does not fit in the last-applied annotation

    Scenario: Only server-side apply takes a manifest over 256 KiB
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

    Scenario: Apply reads and patches again after one conflict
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
    Scenario: Apply gives up after six conflicts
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

    Scenario: A plain apply leaves an object that was dropped from the files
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

    Scenario: Apply refuses a manifest with generateName alone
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
