@client @subject:client @client-requires:commands
Feature: Dry runs, and commands that hold back
  A dry run on the client sends no write, and one on the server sends a write that is not stored. Some commands also refuse by
  themselves.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the client applies ConfigMap "a" with:
      """
      {metadata: {labels: {app: shop}}, data: {colour: red}}
      """
    And the file "a.yaml" describes ConfigMap "a" with:
      """
      {metadata: {labels: {app: shop}}, data: {colour: blue}}
      """
    And the file "b.yaml" describes ConfigMap "b" with:
      """
      metadata: {labels: {app: shop}}
      """
    And I take note of ConfigMap "a"

  @CLI-900
  Rule: In a dry run on the client, a command reports what it would do and sends no write

    Scenario Outline: A command is tried on the client
      When the client runs `kubectl <command> --dry-run=client`
      Then the client reports "<report> (dry run)"
      And the client sends no write requests

      Examples:
        | case                  | command             | report                 |
        | create from a file    | create -f b.yaml    | configmap/b created    |
        | create from arguments | create configmap b  | configmap/b created    |
        | run                   | run web --image app | pod/web created        |
        | replace               | replace -f a.yaml   | configmap/a replaced   |
        | apply to a new object | apply -f b.yaml     | configmap/b created    |
        | apply to an old one   | apply -f a.yaml     | configmap/a configured |
        | delete                | delete configmap a  | configmap/a deleted    |

    Scenario: A merge patch on the client shows its result
      When the client runs `kubectl patch configmap a --type merge --dry-run=client -o json -p '{"data":{"size":"large"}}'`
      Then the client's output has:
        | data | {colour: red, size: large} |
      And the client sends no write requests

    Scenario: A scale on the client leaves the count
      Given Deployment "web" exists with:
        """
        spec: {replicas: 0}
        """
      When the client runs `kubectl scale deployment web --replicas 2 --dry-run=client`
      Then the client sends no write requests

  @CLI-901
  Rule: In a dry run, neither a delete nor the pruning of an apply removes anything

    Scenario Outline: A ConfigMap is picked for deletion, and stays
      When the client runs `kubectl <command>`
      Then the client sends "DELETE /api/v1/namespaces/$NAMESPACE/configmaps/a" <deletes> times
      And ConfigMap "a" is unchanged

      Examples:
        | case                 | command                                              | deletes |
        | delete on the server | delete configmap a --dry-run=server                  | 1       |
        | prune on the server  | apply -f b.yaml --prune -l app=shop --dry-run=server | 1       |
        | prune on the client  | apply -f b.yaml --prune -l app=shop --dry-run=client | 0       |

  @CLI-902
  Rule: With a selector, apply takes only the manifests that match, and it prunes nothing after an error

    Scenario: Of two manifests, one has the selected label
      Given the file "c.yaml" describes ConfigMap "c"
      When the client runs `kubectl apply -f b.yaml -f c.yaml -l app=shop`
      Then the client reports "configmap/b created"
      And ConfigMap "c" does not exist

    Scenario: One of two manifests is refused, and the object that neither lists stays
      Given the file "bad.yaml" describes ConfigMap "Bad" with:
        """
        metadata: {labels: {app: shop}}
        """
      When the client runs `kubectl apply -f b.yaml -f bad.yaml --prune -l app=shop`
      Then the client fails
      And ConfigMap "a" is unchanged
      When the client runs `kubectl apply -f b.yaml --prune -l app=shop`
      Then ConfigMap "a" does not exist

  @CLI-903
  Rule: A command that is unclear or contradicts itself fails without a write

    Scenario Outline: A command fails, and one like it succeeds
      When the client runs `kubectl <wrong>`
      Then the client fails, saying "<message>"
      And the client sends no write requests
      When the client runs `kubectl <right>`
      Then the client sends these write requests:
        | request                 |
        | (starts with) <request> |

      Examples:
        | case                           | wrong                             | message                       | right                                           | request |
        | delete without a name          | delete configmap                  | no name was specified         | delete configmap -l app=shop                    | DELETE  |
        | conflicts forced on the client | apply -f b.yaml --force-conflicts | only works with --server-side | apply -f b.yaml --force-conflicts --server-side | PATCH   |
        | a file that is not there       | create -f missing.yaml            | does not exist                | create -f b.yaml                                | POST    |

  @CLI-905
  Rule: diff shows all of an object that is new, and can ask for a server-side apply

    Scenario: The diff of a new object has only added lines
      When the client runs `kubectl diff -f b.yaml`
      Then the lines of the client's output include:
        | mark | text               |
        | "+"  | (contains) name: b |
      And ConfigMap "b" does not exist

    Scenario: A server-side diff is a dry run of an apply patch
      Given the file "more.yaml" describes ConfigMap "a" with:
        """
        {metadata: {labels: {app: shop}}, data: {colour: red, size: large}}
        """
      When the client runs `kubectl diff -f more.yaml --server-side`
      Then the lines of the client's output include:
        | mark | text                   |
        | "+"  | (contains) size: large |
      And the client sends these write requests:
        | headers.content-type         | query.dryRun |
        | application/apply-patch+yaml | All          |

  @CLI-906
  Rule: replace keeps to a resourceVersion that the file has

    Scenario: A file with a stale version is refused, and one with the present version is taken
      Given the file "stale.yaml" describes ConfigMap "a" with:
        """
        metadata: {resourceVersion: "$VERSION"}
        """
      And I send ConfigMap "a" this merge patch:
        """
        data: {size: large}
        """
      When the client runs `kubectl replace -f stale.yaml`
      Then the client fails
      When I take note of ConfigMap "a"
      And the file "fresh.yaml" describes ConfigMap "a" with:
        """
        metadata: {resourceVersion: "$VERSION"}
        """
      And the client runs `kubectl replace -f fresh.yaml`
      Then ConfigMap "a" has:
        | data | (absent) |

  @CLI-907
  Rule: scale with --current-replicas writes only if the count is right, and then names the version that it saw

    Scenario: A Deployment of none is scaled on the right assumption
      Given Deployment "web" exists with:
        """
        spec: {replicas: 0, paused: true}
        """
      And Deployment "web" soon has:
        | status.observedGeneration | 1 |
      And things have settled
      And I take note of Deployment "web"
      When the client runs `kubectl scale deployment web --replicas 2 --current-replicas 0`
      Then the client sends these write requests:
        | request                           | body.metadata.resourceVersion | body.spec.replicas |
        | (contains) /deployments/web/scale | "$VERSION"                    | 2                  |
      And the client reports "deployment.apps/web scaled"

  @CLI-908
  Rule: edit sends nothing if the editor fails, empties the file or renames the object

    Scenario Outline: An editor goes wrong, and then does its work
      Given the program "bad" is:
        """
        #!/bin/sh
        <script>
        """
      And the program "good" is:
        """
        #!/bin/sh
        text=$(sed "s/colour: red/colour: $1/" "$2") && echo "$text" >"$2"
        """
      And the variable EDITOR is "./bad"
      When the client runs `kubectl edit configmap a`
      Then the client fails
      And the client sends no write requests
      When the variable KUBE_EDITOR is "./good green"
      And the client runs `kubectl edit configmap a`
      Then ConfigMap "a" has:
        | data.colour | green |

      Examples:
        | case                  | script                                                        |
        | it fails              | exit 1                                                        |
        | it renames the object | text=$(sed "s/ name: a/ name: b/" "$1") && echo "$text" >"$1" |

  @CLI-904
  Rule: With --overwrite=false, apply adds to an object that others have written, and refuses to replace one of their values

    Scenario: A ConfigMap that was never applied is given another value, and then another key
      Given ConfigMap "c" exists with:
        """
        data: {size: large}
        """
      And the file "other.yaml" describes ConfigMap "c" with:
        """
        data: {size: small}
        """
      And the file "more.yaml" describes ConfigMap "c" with:
        """
        data: {size: large, shape: round}
        """
      When the client runs `kubectl apply -f other.yaml --overwrite=false`
      Then the client fails
      When the client runs `kubectl apply -f more.yaml --overwrite=false`
      Then ConfigMap "c" has:
        | data | {size: large, shape: round} |

  @CLI-909 @detail
  Rule: With --overwrite=false, kubectl refuses any changed manifest, since its own annotation counts as another writer's

    Scenario: A value that nobody else has touched is changed only without the flag
      When the client runs `kubectl apply -f a.yaml --overwrite=false`
      Then the client fails, saying "conflicts with changes made from original to current"
      When the client runs `kubectl apply -f a.yaml`
      Then the client reports "configmap/a configured"
