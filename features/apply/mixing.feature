@apply @subject:client @client-requires:commands
Feature: Apply among the other ways to write
  Each kind of apply keeps a record of its own, and neither reads much of the other's.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the file "both.yaml" describes ConfigMap "a" with:
      """
      data: {colour: red, size: large}
      """
    And the file "one.yaml" describes ConfigMap "a" with:
      """
      data: {colour: green}
      """

  @APL-019
  Rule: Client-side apply to an object without the last-applied annotation warns, and adds it

    Scenario Outline: Apply warns about an object that was made by other means
      Given the client runs `kubectl <command> -f both.yaml`
      When the client runs `kubectl apply -f one.yaml`
      Then the client warns "last-applied-configuration"
      And ConfigMap "a" has:
        | data.colour          | green                                 |
        | metadata.annotations | (contains) last-applied-configuration |

      Examples:
        | case              | command             |
        | create            | create              |
        | server-side apply | apply --server-side |

  @APL-020
  Rule: The first client-side apply to an existing object deletes nothing, and later ones do not make up for it

    Scenario: A field from before the last-applied annotation is never deleted
      Given the client runs `kubectl apply -f both.yaml --server-side`
      When the client runs `kubectl apply -f one.yaml`
      And the client applies ConfigMap "a" with:
        """
        data: {shape: round}
        """
      Then ConfigMap "a" has:
        | data | {size: large, shape: round} |

  @APL-021 @myth
  Rule: Client-side apply takes over the fields that it changes
    Myth: Client-side apply leaves managedFields as it was.

    Scenario: Client-side apply takes a field from another manager's server-side apply
      Given the client runs `kubectl apply -f both.yaml --server-side --field-manager ann`
      When the client runs `kubectl apply -f one.yaml`
      Then the fields of ConfigMap "a" have these owners:
        | data.colour | kubectl-client-side-apply (Update) |
        | data.size   | ann (Apply)                        |
      When the client runs `kubectl apply -f both.yaml --server-side --field-manager ann`
      Then the client fails, saying "kubectl-client-side-apply"
      When the client runs `kubectl apply -f both.yaml --server-side --field-manager ann --force-conflicts`
      Then the fields of ConfigMap "a" have these owners:
        | data.colour | ann (Apply) |

  @APL-022 @myth
  Rule: Server-side apply under kubectl's own name takes over from client-side apply
    Myth: An object under server-side apply never has a last-applied annotation.
    The annotation stays, and is kept true.

    Background:
      Given the client runs `kubectl apply -f both.yaml`

    Scenario: kubectl moves from client-side to server-side apply without a conflict
      When the client runs `kubectl apply -f one.yaml --server-side`
      Then ConfigMap "a" has:
        | data                              | {colour: green}                                |
        | metadata.managedFields[*].manager | (in any order) [kubectl, kubectl-last-applied] |
      When the client runs `kubectl apply view-last-applied configmap a`
      Then the client's output has:
        | data | {colour: green} |

    Scenario: Another manager conflicts with client-side apply
      When the client runs `kubectl apply -f one.yaml --server-side --field-manager ann`
      Then the client fails, saying "kubectl-client-side-apply"

    Scenario: A field that somebody has patched since the client-side apply still conflicts
      Given I send ConfigMap "a" this merge patch using "fieldManager=bob":
        """
        data: {colour: blue}
        """
      When the client runs `kubectl apply -f one.yaml --server-side`
      Then the client fails, saying "bob"

  @APL-027
  Rule: kubectl replace does not merge

    Scenario: replace loses what the file leaves out, the annotation too
      Given the client runs `kubectl apply -f both.yaml`
      And I take note of ConfigMap "a"
      When the client runs `kubectl replace -f one.yaml`
      Then ConfigMap "a" has:
        | data                 | {colour: green} |
        | metadata.annotations | (absent)        |
        | metadata.uid         | $UID            |

    Scenario: replace fails with a stale resourceVersion in the file
      Given ConfigMap "a" exists
      And the file "stale.yaml" describes ConfigMap "a" with:
        """
        metadata: {resourceVersion: "1"}
        """
      When the client runs `kubectl replace -f stale.yaml`
      Then the client fails
      And ConfigMap "a" is unchanged
      When the file "current.yaml" describes ConfigMap "a" with:
        """
        metadata: {resourceVersion: "$VERSION"}
        data: {colour: red}
        """
      And the client runs `kubectl replace -f current.yaml`
      Then ConfigMap "a" has:
        | data.colour | red |

  @APL-028
  Rule: kubectl create writes the last-applied annotation only with --save-config

    @assumes:own-labels
    Scenario: create without --save-config writes no annotation
      When the client runs `kubectl create -f both.yaml`
      Then ConfigMap "a" has:
        | metadata.annotations | (absent) |

    Scenario: After create --save-config, an apply knows what to delete
      Given the client runs `kubectl create -f both.yaml --save-config`
      When the client runs `kubectl apply -f one.yaml`
      Then there are no warnings from the client
      And ConfigMap "a" has:
        | data | {colour: green} |

  @APL-029
  Rule: patch changes only what it names, by strategic merge unless it is told otherwise

    Background:
      Given PodTemplate "a" exists with:
        """
        template: {spec: {containers: [{name: app, image: old}, {name: sidecar, image: old}]}}
        """

    Scenario Outline: patch names one of two containers
      When the client runs `kubectl patch podtemplate a <flag> -p '{"template":{"spec":{"containers":[{"name":"app","image":"new"}]}}}'`
      Then PodTemplate "a" has:
        | template.spec.containers[*].image | <images> |

      Examples:
        | case      | flag         | images     |
        | strategic |              | [new, old] |
        | merge     | --type merge | [new]      |

    Scenario: A strategic patch of an item without its key fails
      When the client runs `kubectl patch podtemplate a -p '{"template":{"spec":{"containers":[{"image":"new"}]}}}'`
      Then the client fails, saying "merge key"
      When the client runs `kubectl patch podtemplate a -p '{"template":{"spec":{"containers":[{"name":"more","image":"new"}]}}}'`
      Then PodTemplate "a" has:
        | template.spec.containers[*].image | (contains) new |

    Scenario: patch reports that it changed nothing
      When the client runs `kubectl patch podtemplate a -p '{"template":{"spec":{"containers":[{"name":"app","image":"old"}]}}}'`
      Then the client reports "podtemplate/a patched (no change)"
