@apply @subject:client @client-requires:commands
Feature: Trying a write out
  A dry run on the client shows what would be sent. One on the server shows what would be stored.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the file "pod.yaml" describes Pod "web"
    And the file "green.yaml" describes ConfigMap "a" with:
      """
      data: {colour: green}
      """

  @APL-023
  Rule: A dry run on the client writes nothing, and knows no defaults

    Scenario: A client's dry run shows a new Pod without defaults
      When the client runs `kubectl apply -f pod.yaml --dry-run=client -o json`
      Then the client's output has:
        | metadata.namespace   | $NAMESPACE                                                          |
        | metadata.annotations | (contains) last-applied-configuration                               |
        | spec                 | {containers: [{name: app, image: "$IMAGE"}], schedulerName: nobody} |
      And the client sends no write requests

  @APL-024
  Rule: A dry run on the server returns the object as it would be stored

    @assumes:own-mounts
    Scenario: A server's dry run shows a new Pod with its defaults
      When the client runs `kubectl apply -f pod.yaml --dry-run=server -o json`
      Then the client's output has:
        | metadata.uid             | (present)                               |
        | metadata.resourceVersion | (absent)                                |
        | spec.serviceAccountName  | default                                 |
        | spec.priority            | (present)                               |
        | spec.tolerations[*].key  | (contains) node.kubernetes.io/not-ready |
        | spec.volumes[0].name     | (starts with) kube-api-access-          |
        | status.phase             | Pending                                 |
      And Pod "web" does not exist

  @APL-025
  Rule: A dry run of an update or a delete leaves the object as it was

    Background:
      Given ConfigMap "a" exists with:
        """
        data: {colour: red}
        """

    Scenario: A server's dry run of an apply leaves the object
      When the client runs `kubectl apply -f green.yaml --dry-run=server -o json`
      Then the client's output has:
        | data.colour              | green    |
        | metadata.resourceVersion | $VERSION |
      And ConfigMap "a" is unchanged

    Scenario: A server's dry run of a delete leaves the object
      When the client runs `kubectl delete configmap a --dry-run=server`
      Then the client reports "configmap/a deleted (server dry run)"
      And ConfigMap "a" is unchanged

  @APL-026
  Rule: Only a dry run on the server fails where the real request would

    Background:
      Given ConfigMap "a" exists with:
        """
        data: {colour: red}
        """

    Scenario Outline: A server's dry run notices a conflict
      When the client runs `kubectl <command> -f green.yaml --dry-run=server`
      Then the client fails
      And the client sends these write requests:
        | query.dryRun | status |
        | All          | 409    |

      Examples:
        | case                 | command             |
        | a name that is taken | create              |
        | a conflict           | apply --server-side |

    Scenario: A client's dry run does not notice a conflict
      When the client runs `kubectl create -f green.yaml --dry-run=client`
      Then the client reports "configmap/a created (dry run)"

    Scenario: Server-side apply cannot be tried on the client
      When the client runs `kubectl apply -f green.yaml --server-side --dry-run=client`
      Then the client fails, saying "--dry-run=client"
      When the client runs `kubectl apply -f green.yaml --server-side --force-conflicts --dry-run=server`
      Then the client reports "configmap/a serverside-applied (server dry run)"

  @APL-043
  Rule: diff shows what apply would change, by a dry run on the server

    Scenario: diff shows the changed lines
      Given the client applies ConfigMap "a" with:
        """
        data: {colour: red}
        """
      When the client runs `kubectl diff -f green.yaml`
      Then the client's output has:
        | text | (contains) -  colour: red   |
        | text | (contains) +  colour: green |
      And the client sends these write requests:
        | query.dryRun |
        | All          |

    Scenario: diff prints nothing when nothing would change
      Given the client runs `kubectl apply -f green.yaml`
      When the client runs `kubectl diff -f green.yaml`
      Then the client's output has:
        | text | "" |
