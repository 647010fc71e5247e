@api
Feature: What an object is made of
  A client says what it wants in the spec. The server keeps the metadata, and the system reports in the status.

  @API-016
  Rule: An object needs a name, and its type must be that of the URL

    Scenario: An object without a name gets 422
      When I create ConfigMap ""
      Then the response is 422 Invalid for these causes:
        | field         | reason             |
        | metadata.name | FieldValueRequired |

    Scenario: generateName gives an object a name with that prefix
      When I create ConfigMap "" with:
        """
        metadata: {generateName: report-}
        """
      Then the response is 201 Created with:
        | metadata.name | (starts with) report- |
        | metadata.name | (not) report-         |

    Scenario Outline: An object of another type than the URL's gets 400
      When I create ConfigMap "a" with:
        """
        <type>
        """
      Then the response is 400 BadRequest, saying '<saying>'

      Examples:
        | case    | type                | saying                                                         |
        | kind    | kind: Secret        | converting (v1.Secret) to (core.ConfigMap): unknown conversion |
        | version | apiVersion: apps/v1 | no kind "ConfigMap" is registered for version "apps/v1"        |

    Scenario: An object without a type gets that of the URL
      When I create ConfigMap "a" with:
        """
        {apiVersion: null, kind: null}
        """
      Then the response is 201 Created with:
        | kind | ConfigMap |

  @API-017 @myth
  Rule: Some kinds have neither a spec nor a status
    Myth: Every object has a spec and a status.
    They are a convention.

    Scenario Outline: An object of some built-in kinds has neither spec nor status
      When I create <case> "plain"
      Then the response is 201 Created with:
        | spec   | (absent) |
        | status | (absent) |

      Examples:
        | case           |
        | ConfigMap      |
        | Secret         |
        | ServiceAccount |
        | Role           |

  @API-018 @myth
  Rule: Removing the spec does not delete an object
    Myth: Deleting an object's spec deletes the object.
    It is an update like any other, and is validated as one.

    Scenario: A Deployment survives a write that removes its spec
      Given Deployment "web" exists
      When I send Deployment "web" this merge patch:
        """
        spec: null
        """
      Then the response is 422 Invalid with:
        | details.causes[*].field | (contains) spec.selector                 |
        | details.causes[*].field | (contains) spec.template.spec.containers |
      And Deployment "web" has:
        | spec.selector.matchLabels | {app: web} |

  @API-019
  Rule: The main resource ignores a status that it is sent

    Scenario: A status in a create is ignored
      When I create Deployment "web" with:
        """
        status: {replicas: 7}
        """
      Then the response is 201 Created with:
        | status | {} |

    Scenario: A status in an update is ignored
      Given Service "web" exists
      When I read Service "web" and put it back with:
        """
        metadata: {labels: {team: blue}}
        status: {conditions: [{type: Seen, status: "True", reason: Test, lastTransitionTime: "2030-01-01T00:00:00Z"}]}
        """
      Then Service "web" has:
        | metadata.labels.team | blue     |
        | status.conditions    | (absent) |

    Scenario: A new Node keeps the status that it is sent
      When I create Node "node-$ID" using "dryRun=All" with:
        """
        status: {capacity: {cpu: "4"}}
        """
      Then the response is 201 Created with:
        | status.capacity.cpu | "4" |

  @API-020
  Rule: The status subresource writes the status and ignores the spec

    Scenario: A write to the status leaves the spec as it was
      Given Service "web" exists
      When I read the status of Service "web" and put it back with:
        """
        spec: {selector: {app: other}}
        status: {conditions: [{type: Seen, status: "True", reason: Test, lastTransitionTime: "2030-01-01T00:00:00Z"}]}
        """
      Then Service "web" has:
        | status.conditions[*].type | [Seen]   |
        | spec.selector             | (absent) |

  @API-021
  Rule: The generation starts at 1 and rises when the spec changes

    Scenario Outline: A Deployment's generation counts its spec and annotations, and not its labels or status
      Given Deployment "web" exists
      When I send <target> this merge patch:
        """
        <patch>
        """
      Then the response is 200 OK with:
        | metadata.generation | <generation> |

      Examples:
        | case        | target                         | patch                                 | generation |
        | spec        | Deployment "web"               | spec: {minReadySeconds: 5}            | 2          |
        | labels      | Deployment "web"               | metadata: {labels: {team: blue}}      | 1          |
        | status      | the status of Deployment "web" | status: {collisionCount: 3}           | 1          |
        | annotations | Deployment "web"               | metadata: {annotations: {note: text}} | 2          |

    Scenario: A ConfigMap has no generation
      When I create ConfigMap "a"
      Then the response is 201 Created with:
        | metadata.generation | (absent) |

  @API-022
  Rule: Every version of a resource shows the same object

    Scenario: An autoscaler that is written in v1 is read in v2
      Given HorizontalPodAutoscaler "web" as autoscaling/v1 exists with:
        """
        spec: {targetCPUUtilizationPercentage: 55}
        """
      Then HorizontalPodAutoscaler "web" as autoscaling/v2 has:
        | metadata.uid             | $UID                                                               |
        | spec.metrics[*].resource | [{name: cpu, target: {type: Utilization, averageUtilization: 55}}] |

    Scenario: What v1 has no field for survives an update through v1
      Given HorizontalPodAutoscaler "web" as autoscaling/v2 exists with:
        """
        spec:
          metrics: [{type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 1Gi}}}]
        """
      When I read HorizontalPodAutoscaler "web" as autoscaling/v1 and put it back with:
        """
        spec: {maxReplicas: 9}
        """
      Then HorizontalPodAutoscaler "web" as autoscaling/v2 has:
        | spec.maxReplicas         | 9                                                                 |
        | spec.metrics[*].resource | [{name: memory, target: {type: AverageValue, averageValue: 1Gi}}] |

    Scenario: One Event is served in two groups
      Given Event "note" as v1 exists with:
        """
        involvedObject: {kind: Pod, name: web, namespace: $NAMESPACE}
        message: It happened
        """
      Then Event "note" as events.k8s.io/v1 has:
        | metadata.resourceVersion | $VERSION    |
        | regarding.name           | web         |
        | note                     | It happened |

  @API-024
  Rule: An invalid object gets 422 with a cause for each bad field, and is not stored

    Scenario: An object with three mistakes gets three causes
      When I create ConfigMap "NOT_OKAY" with:
        """
        metadata: {labels: {team: "not okay"}}
        data: {"a b": text}
        """
      Then the response is 422 Invalid for these causes:
        | field           | reason            |
        | metadata.name   | FieldValueInvalid |
        | metadata.labels | FieldValueInvalid |
        | data[a b]       | FieldValueInvalid |
      And ConfigMap "NOT_OKAY" does not exist

  @API-027
  Rule: The server chooses the uid and the creation time, and they never change

    Scenario: The client's uid and creation time are overwritten
      When I create ConfigMap "a" with:
        """
        metadata: {uid: mine, creationTimestamp: "2001-01-01T00:00:00Z"}
        """
      Then the response is 201 Created with:
        | metadata.uid               | (not) mine   |
        | metadata.creationTimestamp | (lacks) 2001 |

    Scenario: A patch of the uid is refused
      Given ConfigMap "a" exists
      When I send ConfigMap "a" this merge patch:
        """
        metadata: {uid: mine}
        """
      Then the response is 422 Invalid
      And ConfigMap "a" is unchanged

    Scenario: A patch of the creation time is ignored
      Given ConfigMap "a" exists
      When I send ConfigMap "a" this merge patch:
        """
        metadata: {creationTimestamp: "2001-01-01T00:00:00Z"}
        """
      Then the response is 200 OK
      And ConfigMap "a" is unchanged

    Scenario: An object that is created again has another uid
      Given ConfigMap "a" exists
      When I delete ConfigMap "a"
      And I create ConfigMap "a"
      Then the response is 201 Created with:
        | metadata.uid | (not) $UID |

  @API-034
  Rule: The response to creating a Pod means only that it is stored

    @assumes:own-resources @assumes:no-sidecars
    Scenario: A Pod has not started when its create is answered
      When I create Pod "web"
      Then the response is 201 Created with:
        | status        | {phase: Pending, qosClass: BestEffort} |
        | spec.nodeName | (absent)                               |

  @API-052
  Rule: A Pod needs at least one container, and their names must differ

    @assumes:no-sidecars
    Scenario Outline: A Pod with a bad list of containers is refused
      When I create Pod "web" with:
        """
        spec: <spec>
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                 | spec                                                           | field                   | reason              |
        | no container         | {containers: []}                                               | spec.containers         | FieldValueRequired  |
        | init container alone | {containers: [], initContainers: [{name: a, image: "$IMAGE"}]} | spec.containers         | FieldValueRequired  |
        | the same name twice  | {containers: [{name: a, image: one}, {name: a, image: two}]}   | spec.containers[1].name | FieldValueDuplicate |

    Scenario: A Pod with two differently named containers is taken
      When I create Pod "web" using "dryRun=All" with:
        """
        spec: {containers: [{name: a, image: "$IMAGE"}, {name: b, image: "$IMAGE"}]}
        """
      Then the response is 201 Created

  @API-057
  Rule: The scale subresource reads and writes the replica count alone

    Scenario: A Deployment is scaled through its subresource
      Given Deployment "web" exists
      When I send the scale of Deployment "web" this merge patch:
        """
        spec: {replicas: 0}
        """
      Then the response is 200 OK with:
        | kind            | Scale   |
        | status.selector | app=web |
      And Deployment "web" has:
        | spec.replicas       | 0 |
        | metadata.generation | 2 |

    Scenario: A negative replica count gets 422
      Given Deployment "web" exists
      When I send the scale of Deployment "web" this merge patch:
        """
        spec: {replicas: -1}
        """
      Then the response is 422 Invalid, saying "must be greater than or equal to 0"
