@client @subject:client @client-requires:commands
Feature: Everyday commands
  What kubectl tells of a cluster, and the small changes that it makes without a manifest.

  Background:
    Given the client reaches the cluster through a recording proxy

  @CLI-130
  Rule: api-versions lists the core group as v1, and every other with its name

    Scenario: api-versions lists v1 and apps/v1
      When the client runs `kubectl api-versions`
      Then the lines of the client's output include:
        | text    |
        | v1      |
        | apps/v1 |

  @CLI-131
  Rule: version tells the client's version, and what the server says of its own

    Scenario: version tells both versions, in words and as an object
      Given I send GET "/version"
      And I note the response's "gitVersion" as $RELEASE
      And I note the response's "minor" as $MINOR
      When the client runs `kubectl version`
      Then the client's description has:
        | Client Version | (starts with) v |
        | Server Version | $RELEASE        |
      When the client runs `kubectl version -o json`
      Then the client's output has:
        | clientVersion.gitVersion | (starts with) v |
        | serverVersion.major      | "1"             |
        | serverVersion.minor      | $MINOR          |

  @CLI-132
  Rule: cluster-info tells where the control plane is, and the way to each Service that is labelled as the cluster's

    Scenario: cluster-info lists a Service with the cluster-service label, and no other
      Given Service "shown" exists with:
        """
        metadata: {labels: {kubernetes.io/cluster-service: "true"}}
        """
      And Service "hidden" exists
      When the client runs `kubectl cluster-info -n $NAMESPACE`
      Then the client's output has:
        | text | (contains) Kubernetes control plane               |
        | text | (contains) is running at                          |
        | text | (contains) /namespaces/$NAMESPACE/services/shown/ |
        | text | (lacks) hidden                                    |

  @CLI-133 @client-requires:api-proxy
  Rule: proxy serves the paths that it accepts in plain HTTP, to callers who have no credentials

    Scenario Outline: proxy serves the API's versions, and refuses a path that it does not accept
      When the client starts `kubectl proxy <option> --accept-paths=^/api/?$`
      Then the page "/api/" from the client has:
        | body.versions | (contains) v1 |
      And the page "/apis" from the client has:
        | status | 403 |

      Examples:
        | case             | option                   |
        | on a free port   | --port=0                 |
        | on a Unix socket | --unix-socket=proxy.sock |

  @CLI-134
  Rule: label adds and removes a label, and changes one only when told to overwrite it

    Scenario: label adds, overwrites and removes a pod's label
      Given Pod "web" exists
      When the client runs `kubectl label pod web colour=red`
      And the client runs `kubectl get pod -l colour=red -o jsonpath={.items[*].metadata.name}`
      Then the client's output has:
        | text | web |
      When the client runs `kubectl label pod web colour=blue`
      Then the client fails
      When the client runs `kubectl label pod web colour=blue --overwrite=true`
      Then Pod "web" has:
        | metadata.labels.colour | blue |
      When the client runs `kubectl label pod web colour-`
      Then Pod "web" has:
        | metadata.labels.colour | (absent) |

  @CLI-135 @assumes:own-images @assumes:no-sidecars
  Rule: run passes on the restart policy that it is given

    Scenario: run makes a pod that is never restarted
      When the client runs `kubectl run web --image $IMAGE --restart=Never`
      Then Pod "web" has:
        | spec.restartPolicy       | Never      |
        | spec.containers[*].image | ["$IMAGE"] |

  @CLI-136 @assumes:own-images @assumes:no-sidecars
  Rule: A pod's image is changed by replace, and not by a patch that is a server's dry run

    Scenario: A patch in a server's dry run leaves the pod's image
      Given the client runs `kubectl run web --image $IMAGE`
      When the client runs `kubectl patch pod web --dry-run=server -o json -p '{"spec":{"containers":[{"name":"web","image":"registry.invalid/other"}]}}'`
      Then the client's output has:
        | spec.containers[*].image | [registry.invalid/other] |
      And Pod "web" has:
        | spec.containers[*].image | ["$IMAGE"] |

    Scenario: replace changes a pod's image and keeps its uid
      Given Pod "web" exists
      And $SPEC is the "spec" of Pod "web"
      And I send Pod "web" this strategic merge patch:
        """
        spec: {containers: [{name: app, image: registry.invalid/other}]}
        """
      And the file "web.yaml" holds:
        """
        apiVersion: v1
        kind: Pod
        metadata: {name: web}
        spec: $SPEC
        """
      When the client runs `kubectl replace -f web.yaml`
      Then Pod "web" has:
        | metadata.uid             | $UID       |
        | spec.containers[*].image | ["$IMAGE"] |

  @CLI-137 @assumes:own-images
  Rule: diff shows a Deployment's live image and the one that a file declares

    Scenario: diff shows both images and writes nothing
      Given the client applies Deployment "web" with:
        """
        spec: {replicas: 0}
        """
      And the file "other.yaml" describes Deployment "web" with:
        """
        spec: {replicas: 0, template: {spec: {containers: [{name: app, image: registry.invalid/other}]}}}
        """
      When the client runs `kubectl diff -f other.yaml`
      Then the lines of the client's output include, in order:
        | mark | text                                     |
        | "-"  | (contains) image: $IMAGE                 |
        | "+"  | (contains) image: registry.invalid/other |
      And Deployment "web" has:
        | spec.template.spec.containers[0].image | $IMAGE |

  @CLI-138 @requires:nodes @requires:dns
  Rule: The parts of an application that is created from one file find each other by their Services' names

    Scenario: A guestbook's front writes an entry to its store, and reads it back
      Given the file "guestbook.yaml" holds:
        """
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: programs}
        data:
          front: |
            #!/bin/sh
            printf 'Content-Type: text/plain\r\n\r\n'
            wget -q -O - "http://store/cgi-bin/store?$QUERY_STRING"
          store: |
            #!/bin/sh
            printf 'Content-Type: text/plain\r\n\r\n'
            test -z "$QUERY_STRING" || printf '%s' "$QUERY_STRING" >/tmp/entry
            cat /tmp/entry
        ---
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: front}
        spec:
          replicas: 2
          selector: {matchLabels: {app: front}}
          template:
            metadata: {labels: {app: front}}
            spec:
              volumes: [{name: programs, configMap: {name: programs, defaultMode: 493}}]
              containers: [{name: app, image: $IMAGE, command: [httpd, -f, -p, "8080", -h, /www], volumeMounts: [{name: programs, mountPath: /www/cgi-bin}]}]
        ---
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: store}
        spec:
          selector: {matchLabels: {app: store}}
          template:
            metadata: {labels: {app: store}}
            spec:
              volumes: [{name: programs, configMap: {name: programs, defaultMode: 493}}]
              containers: [{name: app, image: $IMAGE, command: [httpd, -f, -p, "8080", -h, /www], volumeMounts: [{name: programs, mountPath: /www/cgi-bin}]}]
        ---
        {apiVersion: v1, kind: Service, metadata: {name: front}, spec: {selector: {app: front}, ports: [{port: 80, targetPort: 8080}]}}
        ---
        {apiVersion: v1, kind: Service, metadata: {name: store}, spec: {selector: {app: store}, ports: [{port: 80, targetPort: 8080}]}}
        """
      When the client runs `kubectl create -f guestbook.yaml`
      And I send GET "/api/v1/namespaces/$NAMESPACE/services/front/proxy/cgi-bin/front?entry=hello"
      And the response soon is 200 with:
        | text | entry=hello |
      And I send GET "/api/v1/namespaces/$NAMESPACE/services/front/proxy/cgi-bin/front"
      Then the response soon is 200 with:
        | text | entry=hello |
