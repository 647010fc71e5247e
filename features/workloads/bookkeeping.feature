@workloads
Feature: What the control plane writes down unasked
  Fields that no client sets, and that other programs go by.

  @WKL-970 @assumes:direct-authentication
  Rule: A signing request records the uid, the groups and the extras of whoever made it

    Scenario: A service account asks for a certificate
      Given ServiceAccount "robot" exists
      And ClusterRole "$ID" has these rules:
        | verbs        | apiGroups           | resources                  |
        | create, list | certificates.k8s.io | certificatesigningrequests |
      And ClusterRoleBinding "$ID" gives ClusterRole "$ID" to ServiceAccount "robot"
      And $ACCOUNT is the "metadata.uid" of ServiceAccount "robot"
      And I ask for a $TOKEN of ServiceAccount "robot"
      And I present the token "$TOKEN"
      And these reads and dry runs soon get these answers:
        | verb | object                     | answer |
        | list | CertificateSigningRequests | 200    |
      When I make a key and submit CertificateSigningRequest "$ID" for "/CN=jane" to the signer "example.com/$ID"
      Then CertificateSigningRequest "$ID" has:
        | spec.username                                            | system:serviceaccount:$NAMESPACE:robot       |
        | spec.uid                                                 | $ACCOUNT                                     |
        | spec.groups                                              | (contains) system:serviceaccounts:$NAMESPACE |
        | spec.extra['authentication.kubernetes.io/credential-id'] | (present)                                    |

  @WKL-971
  Rule: A disruption budget's condition says whether it allows a disruption, and of which generation it speaks

    Scenario: A budget is eased
      Given Pod "web" exists
      And Pod "web" becomes ready
      And PodDisruptionBudget "web" exists with:
        """
        spec: {selector: {}, minAvailable: 1}
        """
      And the conditions of PodDisruptionBudget "web" soon include:
        | type              | status  | reason           | observedGeneration |
        | DisruptionAllowed | "False" | InsufficientPods | 1                  |
      When I send PodDisruptionBudget "web" this merge patch:
        """
        spec: {minAvailable: 0}
        """
      Then the conditions of PodDisruptionBudget "web" soon include:
        | type              | status | reason         | observedGeneration |
        | DisruptionAllowed | "True" | SufficientPods | 2                  |

  @WKL-972
  Rule: A controller's writes to a status are recorded in managedFields under that subresource

    Scenario: A ReplicaSet has an entry for its maker, and one for its controller
      When ReplicaSet "web" exists
      Then ReplicaSet "web" soon has:
        | metadata.managedFields[?(@.subresource=="status")].operation  | [Update]  |
        | metadata.managedFields[?(@.subresource=="status")].apiVersion | [apps/v1] |

  @WKL-973
  Rule: The APIService of a built-in version has the condition Available

    Scenario: The group apps is available
      Then APIService "v1.apps" soon has the condition Available
      And the conditions of APIService "v1.apps" are:
        | type      | reason | message                                |
        | Available | Local  | Local APIServices are always available |

  @WKL-1071
  Rule: A definition's conditions say that its names are accepted, or which of them is taken

    Scenario: A definition has its names to itself
      When the custom kind Widget is defined with:
        """
        names: {shortNames: [wd], categories: [tools]}
        """
      Then the conditions of CustomResourceDefinition "widgets.$GROUP" soon are:
        | type          | status | reason               | message                              |
        | NamesAccepted | "True" | NoConflicts          | no conflicts found                   |
        | Established   | "True" | InitialNamesAccepted | the initial names have been accepted |
      And CustomResourceDefinition "widgets.$GROUP" has:
        | status.acceptedNames | {plural: widgets, singular: widget, kind: Widget, listKind: WidgetList, shortNames: [wd], categories: [tools]} |

    Scenario Outline: One name of a second definition is taken
      Given the custom kind Widget is defined with:
        """
        names: <first>
        """
      When I define the custom kind Gadget with:
        """
        names: <second>
        """
      Then the conditions of CustomResourceDefinition "gadgets.$GROUP" soon are:
        | type          | status  | reason         | message                        |
        | NamesAccepted | "False" | <case>Conflict | (contains) " is already in use |
        | Established   | "False" | NotAccepted    | not all names are accepted     |

      Examples:
        | case     | first                   | second             |
        | Plural   | {shortNames: [gadgets]} | {singular: gadget} |
        | Singular | {shortNames: [gadget]}  | {singular: gadget} |
        | Kind     | {listKind: Gadget}      | {singular: gadget} |

  @WKL-1072
  Rule: An established definition stays established, under its former names, when it asks for a name that is taken

    Scenario: A definition changes its short name to that of another
      Given the custom kind Widget is defined with:
        """
        names: {shortNames: [wd]}
        """
      And the custom kind Gadget is defined with:
        """
        names: {shortNames: [gd]}
        """
      When I send CustomResourceDefinition "gadgets.$GROUP" this merge patch:
        """
        spec: {names: {shortNames: [wd]}}
        """
      Then CustomResourceDefinition "gadgets.$GROUP" soon has:
        | status.conditions[?(@.type=="NamesAccepted")].status | ["False"] |
        | status.conditions[?(@.type=="Established")].status   | ["True"]  |
        | status.acceptedNames.shortNames                      | [gd]      |

  @WKL-1073 @detail
  Rule: A deleted definition says that its objects are being deleted, and then loses only the finalizer for that

    Scenario: A definition and its object each have a finalizer of their own
      Given the custom kind Widget is defined
      And I send CustomResourceDefinition "widgets.$GROUP" this merge patch:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And Widget "held" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      When I delete CustomResourceDefinition "widgets.$GROUP"
      Then the response is 200 with:
        | status.conditions[?(@.type=="Terminating")].reason | [InstanceDeletionPending] |
      And CustomResourceDefinition "widgets.$GROUP" soon has the condition Terminating with the reason InstanceDeletionInProgress
      And the conditions of CustomResourceDefinition "widgets.$GROUP" include:
        | type        | message                                |
        | Terminating | CustomResource deletion is in progress |
      When I send Widget "held" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then CustomResourceDefinition "widgets.$GROUP" soon has:
        | metadata.finalizers | [example.com/hold] |
      And I send CustomResourceDefinition "widgets.$GROUP" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @WKL-2718
  Rule: A FlowSchema whose priority level exists says that it does not dangle

    Scenario: The schema catch-all has its level
      Then the conditions of FlowSchema "catch-all" soon are:
        | type     | status  | reason | message                                                                                          |
        | Dangling | "False" | Found  | This FlowSchema references the PriorityLevelConfiguration object named "catch-all" and it exists |

  @WKL-2719
  Rule: A quota reports no use of a resource that the cluster does not have, and counts the others

    Scenario: A quota limits pods and an unknown kind
      When ResourceQuota "few" exists with:
        """
        spec: {hard: {pods: "1", count/nothings.$GROUP: "2"}}
        """
      Then ResourceQuota "few" soon has:
        | status.hard | {pods: "1", count/nothings.$GROUP: "2"} |
        | status.used | {pods: "0"}                             |

  @WKL-2720
  Rule: An aggregated ClusterRole has each rule of its parts once, and nothing from a part without rules

    Scenario: Two parts have the same rule, and a third has none
      Given these objects exist:
        """
        {kind: ClusterRole, metadata: {name: $ID-a, labels: {part-of: $ID}}}
        ---
        {kind: ClusterRole, metadata: {name: $ID-b, labels: {part-of: $ID}}, rules: [{verbs: [list], apiGroups: [""], resources: [pods]}]}
        ---
        kind: ClusterRole
        metadata: {name: $ID-c, labels: {part-of: $ID}}
        rules: [{verbs: [get], apiGroups: [""], resources: [pods]}, {verbs: [list], apiGroups: [""], resources: [pods]}]
        """
      When ClusterRole "$ID" exists with:
        """
        aggregationRule: {clusterRoleSelectors: [{matchLabels: {part-of: $ID}}]}
        """
      Then ClusterRole "$ID" soon has:
        | rules[*].verbs | (in any order) [[list], [get]] |

  @WKL-2721
  Rule: A definition can be deleted although it was never established, or does not serve the version that it stores

    Scenario: A definition whose kind is taken goes, and leaves the other's object
      Given the custom kind Widget is defined
      And Widget "kept" exists
      And I define the custom kind Gadget with:
        """
        names: {listKind: Widget}
        """
      And CustomResourceDefinition "gadgets.$GROUP" soon has:
        | status.conditions[?(@.type=="Established")].status | ["False"] |
      When I delete CustomResourceDefinition "gadgets.$GROUP"
      Then CustomResourceDefinition "gadgets.$GROUP" is soon gone
      And Widget "kept" is unchanged

    Scenario: A definition that stores an unserved version deletes its object, and waits for it
      Given the custom kind Widget is defined
      And Widget "held" exists with:
        """
        metadata: {finalizers: [example.com/hold]}
        """
      And I send CustomResourceDefinition "widgets.$GROUP" this JSON patch:
        """
        - {op: replace, path: /spec/versions/0/storage, value: false}
        - {op: add, path: /spec/versions/0, value: {name: v2, served: false, storage: true, schema: {openAPIV3Schema: {type: object}}}}
        """
      And things have settled
      When I delete CustomResourceDefinition "widgets.$GROUP"
      Then Widget "held" soon has:
        | metadata.deletionTimestamp | (present) |
      When I send Widget "held" this merge patch:
        """
        metadata: {finalizers: null}
        """
      Then CustomResourceDefinition "widgets.$GROUP" is soon gone
