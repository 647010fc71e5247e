@client @subject:client
Feature: What each command sends
  A command can make an object up, send a file as it is, or work out how to get from what exists to what the file says.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the file "two.yaml" describes Deployment "web" with:
      """
      spec: {replicas: 2, paused: true}
      """
    And the file "five.yaml" describes Deployment "web" with:
      """
      spec: {replicas: 5, paused: true}
      """

  @CLI-020 @client-requires:commands
  Rule: kubectl run builds a Pod from its arguments and sends one POST

    @quick @assumes:own-labels @assumes:own-images @assumes:no-sidecars
    Scenario: run with a name and an image posts one Pod
      When the client runs `kubectl run web --image $IMAGE`
      Then the client sends these resource requests:
        | request                                 | query.fieldValidation |
        | POST /api/v1/namespaces/$NAMESPACE/pods | (absent)              |
      And Pod "web" has:
        | metadata.labels          | {run: web} |
        | spec.containers[*].name  | [web]      |
        | spec.containers[*].image | ["$IMAGE"] |
        | spec.restartPolicy       | Always     |

  @CLI-021 @myth @client-requires:commands
  Rule: kubectl run needs discovery, but not OpenAPI
    Myth: kubectl run fetches OpenAPI, as apply does.
    Only commands that read a file fetch the schemas.

    Scenario: With an empty cache, run fetches discovery and no OpenAPI
      When the client runs `kubectl run web --image $IMAGE`
      Then the client sends these requests:
        | request                                 |
        | GET /api                                |
        | GET /apis                               |
        | POST /api/v1/namespaces/$NAMESPACE/pods |

  @CLI-022 @myth @client-requires:commands
  Rule: kubectl run is a plain create
    Myth: kubectl run is a form of apply.

    Scenario: run leaves no last-applied annotation
      When the client runs `kubectl run web --image $IMAGE`
      Then the last of the client's write requests has:
        | body.metadata.name        | web      |
        | body.metadata.annotations | (absent) |

    Scenario: run fails with 409 when the Pod exists
      Given Pod "web" exists
      When the client runs `kubectl run web --image $IMAGE`
      Then the client fails
      And the client sends these resource requests:
        | request                                 | status |
        | POST /api/v1/namespaces/$NAMESPACE/pods | 409    |

  @CLI-023 @client-requires:commands
  Rule: Client-side apply of a new object looks for it, and then posts it

    Scenario: Applying a new Deployment sends a GET and then a POST
      When the client runs `kubectl apply -f two.yaml`
      Then the client sends "GET /apis/apps/v1/namespaces/$NAMESPACE/deployments/web" 1 time
      And the client sends these write requests:
        | request                                              | query.fieldManager        | status |
        | POST /apis/apps/v1/namespaces/$NAMESPACE/deployments | kubectl-client-side-apply | 201    |

  @CLI-024 @myth @detail @client-requires:commands
  Rule: Apply looks at the namespace unless it is "default", but posts whatever it finds
    Myth: Apply creates an object only if it finds the namespace.

    Scenario: Apply posts into a missing namespace and fails
      When the client runs `kubectl apply -f two.yaml -n missing-$ID`
      Then the client fails, saying "missing-$ID"
      And the client sends these resource requests:
        | request                                                  | status |
        | GET /apis/apps/v1/namespaces/missing-$ID/deployments/web | 404    |
        | GET /api/v1/namespaces/missing-$ID                       | 404    |
        | POST /apis/apps/v1/namespaces/missing-$ID/deployments    | 404    |

    Scenario: Apply does not look the default namespace up
      Given the file "a.yaml" describes ConfigMap "a-$ID"
      When the client runs `kubectl apply -f a.yaml -n default --dry-run=server`
      Then the client sends these resource requests:
        | request                                         |
        | GET /api/v1/namespaces/default/configmaps/a-$ID |
        | POST /api/v1/namespaces/default/configmaps      |

  @CLI-025 @myth @client-requires:commands
  Rule: Client-side apply of a changed object reads it and sends a PATCH
    Myth: kubectl apply updates an object with PUT.

    Scenario: Applying another replica count reads the object and patches it
      Given the client runs `kubectl apply -f two.yaml`
      When the client runs `kubectl apply -f five.yaml`
      Then the client sends these resource requests:
        | request                                                   | headers.content-type                   |
        | GET /apis/apps/v1/namespaces/$NAMESPACE/deployments/web   |                                        |
        | PATCH /apis/apps/v1/namespaces/$NAMESPACE/deployments/web | application/strategic-merge-patch+json |

  @CLI-026
  Rule: Server-side apply sends the whole manifest in one PATCH, with no look before it

    Scenario: Server-side apply sends one PATCH to create and one to change
      When the client runs `kubectl apply -f two.yaml --server-side`
      Then the client sends these resource requests:
        | request                                                   | headers.content-type         | status |
        | PATCH /apis/apps/v1/namespaces/$NAMESPACE/deployments/web | application/apply-patch+yaml | 201    |
      When the client runs `kubectl apply -f five.yaml --server-side`
      Then the client sends these resource requests:
        | body.kind  | body.spec.replicas | body.spec.paused | status |
        | Deployment | 5                  | true             | 200    |

  @CLI-027 @client-requires:commands
  Rule: create deployment needs no file

    @assumes:own-labels
    Scenario: create deployment builds a Deployment from a name and an image
      When the client runs `kubectl create deployment web --image $IMAGE`
      Then Deployment "web" has:
        | spec.replicas                                                            | 1          |
        | metadata.labels                                                          | {app: web} |
        | spec.selector.matchLabels                                                | {app: web} |
        | spec.template.spec.containers[*].image                                   | ["$IMAGE"] |
        | metadata.annotations['kubectl.kubernetes.io/last-applied-configuration'] | (absent)   |

  @CLI-028 @client-requires:commands
  Rule: scale goes through the scale subresource

    Background:
      Given the client runs `kubectl create -f two.yaml`

    Scenario: scale patches the scale subresource with the new count
      When the client runs `kubectl scale deployment web --replicas 5`
      Then the client sends these write requests:
        | request                                                         | body                  |
        | PATCH /apis/apps/v1/namespaces/$NAMESPACE/deployments/web/scale | {spec: {replicas: 5}} |
      And Deployment "web" has:
        | spec.replicas | 5 |

    Scenario: scale writes nothing when the present count is not the expected one
      When the client runs `kubectl scale deployment web --replicas 5 --current-replicas 3`
      Then the client fails
      And the client sends no write requests

  @CLI-029
  Rule: create posts a file, and fails if the object exists

    Scenario: Creating the same file twice fails the second time
      When the client runs `kubectl create -f two.yaml`
      Then Deployment "web" has:
        | spec.replicas | 2 |
      When the client runs `kubectl create -f two.yaml`
      Then the client fails
      And the client sends these resource requests:
        | request                                              | status |
        | POST /apis/apps/v1/namespaces/$NAMESPACE/deployments | 409    |

  @CLI-030 @client-requires:commands
  Rule: replace reads the live resourceVersion and puts the file with it

    Scenario: replace puts an existing object with its live resourceVersion
      Given ConfigMap "a" exists
      And the file "a.yaml" describes ConfigMap "a" with:
        """
        data: {replicas: "5"}
        """
      When the client runs `kubectl replace -f a.yaml`
      Then the client sends these resource requests:
        | request                                        | body.metadata.resourceVersion |
        | GET /api/v1/namespaces/$NAMESPACE/configmaps/a |                               |
        | PUT /api/v1/namespaces/$NAMESPACE/configmaps/a | $VERSION                      |
      And ConfigMap "a" has:
        | data.replicas | "5" |

    Scenario: replace fails for an object that does not exist
      Given the file "a.yaml" describes ConfigMap "a" with:
        """
        data: {replicas: "5"}
        """
      When the client runs `kubectl replace -f a.yaml`
      Then the client fails, saying "not found"
      And ConfigMap "a" does not exist
      When ConfigMap "a" exists
      And the client runs `kubectl replace -f a.yaml`
      Then ConfigMap "a" has:
        | data.replicas | "5" |

  @CLI-031 @client-requires:commands
  Rule: The same apply creates an object and later updates it

    Scenario: Applying a changed file takes a Deployment from two replicas to five
      When the client runs `kubectl apply -f two.yaml`
      Then the client reports "deployment.apps/web created"
      When the client runs `kubectl apply -f five.yaml`
      Then the client reports "deployment.apps/web configured"
      And Deployment "web" has:
        | spec.replicas | 5 |

  @CLI-041 @client-requires:commands
  Rule: For a missing object in a missing namespace, get blames the namespace

    Scenario: get names the namespace when neither it nor the object exists
      When the client runs `kubectl get configmap a -n missing-$ID`
      Then the client fails, saying 'namespaces "missing-$ID" not found'
      And the client sends "GET /api/v1/namespaces/missing-$ID" 1 time

    Scenario: get names the object when only the object is missing
      When the client runs `kubectl get configmap a`
      Then the client fails, saying 'configmaps "a" not found'
      When ConfigMap "a" exists
      And the client runs `kubectl get configmap a`
      Then the client's output has:
        | metadata.name | a |

  @CLI-042
  Rule: get shows the live object, or the part that a JSONPath selects

    Background:
      Given Pod "web" exists with:
        """
        spec: {schedulingGates: [{name: example.com/wait}]}
        """

    @assumes:no-sidecars
    Scenario: get prints the whole live object
      When the client runs `kubectl get pod web -o json`
      Then the client's output has:
        | spec.containers[*].name | [app]   |
        | status.phase            | Pending |

    @client-requires:commands
    Scenario: get with a JSONPath prints one field of a condition
      When the client runs `kubectl get pod web -o 'jsonpath={.status.conditions[?(@.type=="PodScheduled")].reason}'`
      Then the client's output has:
        | text | SchedulingGated |
