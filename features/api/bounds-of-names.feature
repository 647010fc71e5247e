@api
Feature: The forms of names, amounts and addresses
  The same few forms recur in every kind. Each is shown here on one field, with the values on both sides of its limits.

  @API-900
  Rule: A name is a DNS subdomain, a DNS label or any path segment, depending on its kind

    Scenario: Most names are subdomains of up to 253 characters
      Then dry runs that create ConfigMap "a" at "metadata" get these answers:
        | with                            | causes                               | saying                           |
        | name: (253 × a)                 | none                                 |                                  |
        | name: (254 × a)                 | .name Invalid                        |                                  |
        | name: a.b-c.d0                  | none                                 |                                  |
        | name: 0a0                       | none                                 |                                  |
        | name: a--b                      | none                                 |                                  |
        | name: -ab                       | .name Invalid                        |                                  |
        | name: ab-                       | .name Invalid                        |                                  |
        | name: a..b                      | .name Invalid                        |                                  |
        | name: .ab                       | .name Invalid                        |                                  |
        | name: ab.                       | .name Invalid                        |                                  |
        | name: a.-b                      | .name Invalid                        |                                  |
        | name: aBc                       | .name Invalid                        |                                  |
        | name: a_b                       | .name Invalid                        |                                  |
        | name: "a b"                     | .name Invalid                        |                                  |
        | name: a.bcd.e-f                 | none                                 |                                  |
        | name: null, generateName: web-  | none                                 |                                  |
        | name: null, generateName: web.a | none                                 |                                  |
        | name: null, generateName: Web-  | .generateName Invalid, .name Invalid |                                  |
        | name: null, generateName: "-"   | .generateName Invalid, .name Invalid |                                  |
        | name: null, generateName: a-_   | .generateName Invalid, .name Invalid |                                  |
        | name: null                      | .name Required                       | name or generateName is required |

    Scenario: A Namespace's name is one label of up to 63 characters
      Then dry runs that create Namespace "a" at "metadata" get these answers:
        | with           | causes                                  |
        | name: (63 × q) | none                                    |
        | name: (64 × q) | (detail) .labels Invalid, .name Invalid |
        | name: 0-$ID    | none                                    |
        | name: a.$ID    | .name Invalid                           |
        | name: $ID-     | (detail) .labels Invalid, .name Invalid |
        | name: -$ID     | (detail) .labels Invalid, .name Invalid |
        | name: A$ID     | .name Invalid                           |

    Scenario: A Service's name is one label too, and so is a StatefulSet's
      Then these reads and dry runs soon get these answers:
        | verb   | object            | causes                | saying                                                          |
        | create | Service "a"       | none                  |                                                                 |
        | create | Service "a-0"     | none                  |                                                                 |
        | create | Service "a.b"     | metadata.name Invalid |                                                                 |
        | create | Service "a-"      | metadata.name Invalid | label must consist of lower case alphanumeric characters or '-' |
        | create | Service "aB"      | metadata.name Invalid |                                                                 |
        | create | StatefulSet "a"   | none                  |                                                                 |
        | create | StatefulSet "a-0" | none                  |                                                                 |
        | create | StatefulSet "a.b" | metadata.name Invalid |                                                                 |
        | create | StatefulSet "a-"  | metadata.name Invalid |                                                                 |
        | create | StatefulSet "aB"  | metadata.name Invalid |                                                                 |

    Scenario: Some kinds take any name that can stand in a URL
      Then these reads and dry runs soon get these answers:
        | verb   | object                      | with                                       | causes                                               | saying         |
        | create | Role "A:b_c"                |                                            | none                                                 |                |
        | create | Role "..."                  |                                            | none                                                 |                |
        | create | Role "a%b"                  |                                            | metadata.name Invalid                                |                |
        | create | PodDisruptionBudget "A:b_c" |                                            | none                                                 |                |
        | create | PodDisruptionBudget "..."   |                                            | none                                                 |                |
        | create | PodDisruptionBudget "a%b"   |                                            | metadata.name Invalid                                |                |
        | create | Role "a"                    | metadata: {name: .}                        | metadata.name Invalid                                | may not be '.' |
        | create | Role "a"                    | metadata: {name: ..}                       | metadata.name Invalid                                |                |
        | create | Role "a"                    | metadata: {name: a/b}                      | metadata.name Invalid                                |                |
        | create | Role "a"                    | metadata: {name: null, generateName: "A:"} | none                                                 |                |
        | create | Role "a"                    | metadata: {name: null, generateName: a%}   | metadata.generateName Invalid, metadata.name Invalid |                |

    @detail
    Scenario: The prefix of a generated name may be a dot, except in RBAC
      Then these reads and dry runs soon get these answers:
        | verb   | object                  | with                                    | causes                        |
        | create | Role "a"                | metadata: {name: null, generateName: .} | metadata.generateName Invalid |
        | create | PodDisruptionBudget "a" | metadata: {name: null, generateName: .} | none                          |

  @API-901
  Rule: Labels, annotations, finalizers and owners have fixed forms

    @assumes:own-labels
    Scenario: A key is a name with an optional prefix, and a label's value is a name or empty
      Then dry runs that create ConfigMap "a" at "metadata" get these answers:
        | with                                      | causes               | saying                                                                    |
        | labels: {(63 × a): x}                     | none                 |                                                                           |
        | labels: {(64 × a): x}                     | .labels Invalid      | name part must be no more than 63 characters                              |
        | labels: {A_b.c-D: x}                      | none                 |                                                                           |
        | labels: {_a: x}                           | .labels Invalid      |                                                                           |
        | labels: {a_: x}                           | .labels Invalid      |                                                                           |
        | labels: {a/b: x}                          | none                 |                                                                           |
        | labels: {a/b/c: x}                        | .labels Invalid      | a qualified name must consist of alphanumeric characters, '-', '_' or '.' |
        | labels: {/a: x}                           | .labels Invalid      | prefix part must be non-empty                                             |
        | labels: {a/: x}                           | .labels Invalid      |                                                                           |
        | labels: {A.b/c: x}                        | .labels Invalid      |                                                                           |
        | labels: {(253 × a)/b: x}                  | none                 |                                                                           |
        | labels: {(254 × a)/b: x}                  | .labels Invalid      |                                                                           |
        | labels: {"": x}                           | .labels Invalid      | name part must be non-empty                                               |
        | labels: {a: ""}                           | none                 |                                                                           |
        | labels: {a: (63 × a)}                     | none                 |                                                                           |
        | labels: {a: (64 × a)}                     | .labels Invalid      |                                                                           |
        | labels: {a: A_b.c-D}                      | none                 |                                                                           |
        | labels: {a: -a}                           | .labels Invalid      |                                                                           |
        | labels: {a: a-}                           | .labels Invalid      |                                                                           |
        | labels: {a: a/b}                          | .labels Invalid      |                                                                           |
        | labels: {a: "a b"}                        | .labels Invalid      |                                                                           |
        | annotations: {Example.COM/a: "any text!"} | none                 |                                                                           |
        | annotations: {a/b/c: "any text!"}         | .annotations Invalid |                                                                           |
        | annotations: {"a b": "any text!"}         | .annotations Invalid |                                                                           |
        | annotations: {a: (262143 × a)}            | none                 |                                                                           |
        | annotations: {a: (262144 × a)}            | .annotations TooLong |                                                                           |

    Scenario: An owner is named in full, and only one is the controller
      Then dry runs that create ConfigMap "a" at "metadata.ownerReferences[0]" get these answers:
        | with                                                       | causes                                                                                                                      | saying                                            |
        | apiVersion: v1, kind: Thing, name: a, uid: b               | none                                                                                                                        |                                                   |
        | apiVersion: apps/v1, kind: Thing, name: a, uid: b          | none                                                                                                                        |                                                   |
        | apiVersion: apps/, kind: Thing, name: a, uid: b            | (detail) metadata.ownerReferences.apiVersion Invalid                                                                        |                                                   |
        | apiVersion: a/b/c, kind: Thing, name: a, uid: b            | (detail) metadata.ownerReferences.apiVersion Invalid                                                                        |                                                   |
        | apiVersion: "", kind: Thing, name: a, uid: b               | (detail) metadata.ownerReferences.apiVersion Invalid                                                                        | version must not be empty                         |
        | apiVersion: v1, kind: "", name: "", uid: ""                | (detail) metadata.ownerReferences.kind Invalid, metadata.ownerReferences.name Invalid, metadata.ownerReferences.uid Invalid | must not be empty                                 |
        | apiVersion: v1, kind: Event, name: a, uid: b               | metadata.ownerReferences Invalid                                                                                            | /v1, Kind=Event is disallowed from being an owner |
        | apiVersion: events.k8s.io/v1, kind: Event, name: a, uid: b | none                                                                                                                        |                                                   |
      And dry runs that create ConfigMap "a" at "metadata" get these answers:
        | with                                                                                                                                           | causes                   | saying                                                                                         |
        | ownerReferences: [{apiVersion: v1, kind: A, name: a, uid: a, controller: true}, {apiVersion: v1, kind: B, name: b, uid: b, controller: true}]  | .ownerReferences Invalid | Only one reference can have Controller set to true. Found "true" in references for A/a and B/b |
        | ownerReferences: [{apiVersion: v1, kind: A, name: a, uid: a, controller: true}, {apiVersion: v1, kind: B, name: b, uid: b, controller: false}] | none                     |                                                                                                |

    Scenario: A finalizer has a prefix, unless it is one of Kubernetes' own
      Then dry runs that create ConfigMap "a" at "metadata" get these answers:
        | with                                     | causes                 | saying                                                     |
        | finalizers: [example.com/a]              | none                   |                                                            |
        | finalizers: [kubernetes]                 | none                   |                                                            |
        | finalizers: [orphan]                     | none                   |                                                            |
        | finalizers: [foregroundDeletion]         | none                   |                                                            |
        | finalizers: [orphan, foregroundDeletion] | .finalizers Invalid    | finalizer orphan and foregroundDeletion cannot be both set |
        | finalizers: [mine]                       | .finalizers[0] Invalid |                                                            |
        | finalizers: [orphans]                    | .finalizers[0] Invalid |                                                            |
        | finalizers: [my-orphan]                  | .finalizers[0] Invalid |                                                            |
        | finalizers: [example.com/a b]            | .finalizers Invalid    |                                                            |
      And dry runs that create Namespace "a-$ID" at "spec" get these answers:
        | with                                    | causes              | returns                                   | saying                                                              |
        | finalizers: [example.com/a]             | none                |                                           |                                                                     |
        | finalizers: [mine]                      | .finalizers Invalid |                                           | name is neither a standard finalizer name nor is it fully qualified |
        | finalizers: [example.com/a b]           | .finalizers Invalid |                                           |                                                                     |
        | finalizers: [example.com/a]             |                     | .finalizers = [example.com/a, kubernetes] |                                                                     |
        | finalizers: [kubernetes, example.com/a] |                     | .finalizers = [kubernetes, example.com/a] |                                                                     |

    @detail
    Scenario: A few kinds take a finalizer without a prefix
      Then these reads and dry runs soon get these answers:
        | verb   | object                                 | with                                                                    | causes                         |
        | create | Lease "a-$ID"                          | metadata: {finalizers: [mine]}                                          | none                           |
        | create | PodDisruptionBudget "a-$ID"            | metadata: {finalizers: [mine]}                                          | none                           |
        | create | ValidatingWebhookConfiguration "a-$ID" | metadata: {finalizers: [mine]}                                          | none                           |
        | create | Secret "a-$ID"                         | metadata: {finalizers: [mine]}                                          | metadata.finalizers[0] Invalid |
        | create | Role "a-$ID"                           | metadata: {finalizers: [mine]}                                          | metadata.finalizers[0] Invalid |
        | create | Event "a"                              | metadata: {finalizers: [mine]}, involvedObject: {namespace: $NAMESPACE} | none                           |
        | create | RuntimeClass "a-$ID"                   | metadata: {finalizers: [mine]}, handler: a                              | none                           |

    Scenario: An update cannot change who an object is, or mark it as deleted
      Given ConfigMap "a" exists
      Then dry runs that change ConfigMap "a" at "metadata" get these answers:
        | with                                                           | causes                                | saying            |
        | deletionTimestamp: "2020-01-01T00:00:00Z"                      | .deletionTimestamp Invalid            |                   |
        | deletionGracePeriodSeconds: 5                                  | .deletionGracePeriodSeconds Invalid   |                   |
        | labels: {"a b": c}                                             | .labels Invalid                       |                   |
        | annotations: {"a b": c}                                        | .annotations Invalid                  |                   |
        | finalizers: [mine]                                             | .finalizers[0] Invalid                |                   |
        | finalizers: [example.com/a]                                    | none                                  |                   |
        | finalizers: [example.com/a b]                                  | .finalizers Invalid                   |                   |
        | ownerReferences: [{apiVersion: v1, kind: A, name: a, uid: ""}] | (detail) .ownerReferences.uid Invalid | must not be empty |

    @detail
    Scenario: An update of other kinds, or of their status, is held to the same forms
      Given Deployment "a" exists with:
        """
        spec: {replicas: 0}
        """
      And Service "a" exists
      And Role "a" exists
      And LimitRange "a" exists
      And Lease "a" exists
      And PodDisruptionBudget "a" exists
      And ResourceQuota "a" exists
      Then these reads and dry runs soon get these answers:
        | verb   | object                                | with                                | causes                         |
        | change | Deployment "a"                        | metadata: {finalizers: [mine]}      | metadata.finalizers[0] Invalid |
        | change | Service "a"                           | metadata: {finalizers: [mine]}      | metadata.finalizers[0] Invalid |
        | change | Role "a"                              | metadata: {finalizers: [mine]}      | metadata.finalizers[0] Invalid |
        | change | LimitRange "a"                        | metadata: {finalizers: [mine]}      | metadata.finalizers[0] Invalid |
        | change | Lease "a"                             | metadata: {finalizers: [mine]}      | none                           |
        | change | PodDisruptionBudget "a"               | metadata: {finalizers: [mine]}      | none                           |
        | change | ResourceQuota "a"                     | metadata: {finalizers: [mine]}      | metadata.finalizers[0] Invalid |
        | change | the status of Deployment "a"          | metadata: {annotations: {"a b": c}} | metadata.annotations Invalid   |
        | change | the status of Service "a"             | metadata: {annotations: {"a b": c}} | metadata.annotations Invalid   |
        | change | the status of PodDisruptionBudget "a" | metadata: {annotations: {"a b": c}} | metadata.annotations Invalid   |

  @API-902
  Rule: An amount is stored in its canonical form

    Scenario: A decimal or binary amount gets the largest suffix that loses nothing
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                       | returns                           |
        | name: v, emptyDir: {sizeLimit: "0.5"}      | .emptyDir.sizeLimit = 500m        |
        | name: v, emptyDir: {sizeLimit: "1000m"}    | .emptyDir.sizeLimit = "1"         |
        | name: v, emptyDir: {sizeLimit: "1500m"}    | .emptyDir.sizeLimit = 1500m       |
        | name: v, emptyDir: {sizeLimit: "1000"}     | .emptyDir.sizeLimit = 1k          |
        | name: v, emptyDir: {sizeLimit: "1000k"}    | .emptyDir.sizeLimit = 1M          |
        | name: v, emptyDir: {sizeLimit: "1000M"}    | .emptyDir.sizeLimit = 1G          |
        | name: v, emptyDir: {sizeLimit: "1000G"}    | .emptyDir.sizeLimit = 1T          |
        | name: v, emptyDir: {sizeLimit: "1000T"}    | .emptyDir.sizeLimit = 1P          |
        | name: v, emptyDir: {sizeLimit: "1000P"}    | .emptyDir.sizeLimit = "1E"        |
        | name: v, emptyDir: {sizeLimit: "1000u"}    | .emptyDir.sizeLimit = 1m          |
        | name: v, emptyDir: {sizeLimit: "1000n"}    | .emptyDir.sizeLimit = 1u          |
        | name: v, emptyDir: {sizeLimit: "0.1n"}     | .emptyDir.sizeLimit = 1n          |
        | name: v, emptyDir: {sizeLimit: "0.0"}      | .emptyDir.sizeLimit = "0"         |
        | name: v, emptyDir: {sizeLimit: ".5"}       | .emptyDir.sizeLimit = 500m        |
        | name: v, emptyDir: {sizeLimit: "0Gi"}      | .emptyDir.sizeLimit = "0"         |
        | name: v, emptyDir: {sizeLimit: "1024Ki"}   | .emptyDir.sizeLimit = 1Mi         |
        | name: v, emptyDir: {sizeLimit: "1024Mi"}   | .emptyDir.sizeLimit = 1Gi         |
        | name: v, emptyDir: {sizeLimit: "1024Gi"}   | .emptyDir.sizeLimit = 1Ti         |
        | name: v, emptyDir: {sizeLimit: "1024Ti"}   | .emptyDir.sizeLimit = 1Pi         |
        | name: v, emptyDir: {sizeLimit: "1024Pi"}   | .emptyDir.sizeLimit = "1Ei"       |
        | name: v, emptyDir: {sizeLimit: "1.5Gi"}    | .emptyDir.sizeLimit = 1536Mi      |
        | name: v, emptyDir: {sizeLimit: "0.5Ki"}    | .emptyDir.sizeLimit = "512"       |
        | name: v, emptyDir: {sizeLimit: "1.0Ki"}    | .emptyDir.sizeLimit = 1Ki         |
        | name: v, emptyDir: {sizeLimit: "1.0001Ki"} | .emptyDir.sizeLimit = 1024102400u |
        | name: v, emptyDir: {sizeLimit: "1536Ki"}   | .emptyDir.sizeLimit = 1536Ki      |
        | name: v, emptyDir: {sizeLimit: "1000Ki"}   | .emptyDir.sizeLimit = 1000Ki      |

    Scenario: An amount with an exponent keeps one, and what is no amount is refused
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                     | answer | returns                       | saying                                                                                          |
        | name: v, emptyDir: {sizeLimit: "1e3"}    |        | .emptyDir.sizeLimit = "1e3"   |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1e4"}    |        | .emptyDir.sizeLimit = "10e3"  |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1000e3"} |        | .emptyDir.sizeLimit = "1e6"   |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "10e-1"}  |        | .emptyDir.sizeLimit = "1"     |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1e-2"}   |        | .emptyDir.sizeLimit = "10e-3" |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1E4"}    |        | .emptyDir.sizeLimit = "10e3"  |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1e+4"}   |        | .emptyDir.sizeLimit = "10e3"  |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1e10"}   |        | .emptyDir.sizeLimit = "10e9"  |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: ""}       | 400    |                               | quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'     |
        | name: v, emptyDir: {sizeLimit: "1K"}     | 400    |                               | Deployment in version "v1" cannot be handled as a Deployment: unable to parse quantity's suffix |
        | name: v, emptyDir: {sizeLimit: "1ki"}    | 400    |                               |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1KiB"}   | 400    |                               |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1 Gi"}   | 400    |                               |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "x1"}     | 400    |                               |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1.2.3"}  | 400    |                               |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1e"}     | 400    |                               |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1e3e"}   | 400    |                               |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1Gi3"}   | 400    |                               |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "1ee3"}   | 400    |                               |                                                                                                 |
        | name: v, emptyDir: {sizeLimit: "--1"}    | 400    |                               |                                                                                                 |

    @detail
    Scenario: A spelling that looks canonical is kept, and a huge binary amount is capped
      Then dry runs that create Deployment "a" at "spec.template.spec.volumes[0]" get these answers:
        | with                                          | returns                                     |
        | name: v, emptyDir: {sizeLimit: "+1"}          | .emptyDir.sizeLimit = "+1"                  |
        | name: v, emptyDir: {sizeLimit: "5."}          | .emptyDir.sizeLimit = "5."                  |
        | name: v, emptyDir: {sizeLimit: "1.5e1"}       | .emptyDir.sizeLimit = "1.5e1"               |
        | name: v, emptyDir: {sizeLimit: "01"}          | .emptyDir.sizeLimit = "01"                  |
        | name: v, emptyDir: {sizeLimit: "001k"}        | .emptyDir.sizeLimit = 001k                  |
        | name: v, emptyDir: {sizeLimit: "1.500"}       | .emptyDir.sizeLimit = "1.500"               |
        | name: v, emptyDir: {sizeLimit: "1.50"}        | .emptyDir.sizeLimit = 1500m                 |
        | name: v, emptyDir: {sizeLimit: "0.500"}       | .emptyDir.sizeLimit = 500m                  |
        | name: v, emptyDir: {sizeLimit: "1.234k"}      | .emptyDir.sizeLimit = "1.234k"              |
        | name: v, emptyDir: {sizeLimit: "+1000"}       | .emptyDir.sizeLimit = 1k                    |
        | name: v, emptyDir: {sizeLimit: "+1e3"}        | .emptyDir.sizeLimit = "+1e3"                |
        | name: v, emptyDir: {sizeLimit: "+1e2"}        | .emptyDir.sizeLimit = "100"                 |
        | name: v, emptyDir: {sizeLimit: "+1n"}         | .emptyDir.sizeLimit = "+1n"                 |
        | name: v, emptyDir: {sizeLimit: "+1.000n"}     | .emptyDir.sizeLimit = 1n                    |
        | name: v, emptyDir: {sizeLimit: "+1.001n"}     | .emptyDir.sizeLimit = 2n                    |
        | name: v, emptyDir: {sizeLimit: "+(18 × 1)"}   | .emptyDir.sizeLimit = "+111111111111111111" |
        | name: v, emptyDir: {sizeLimit: "+(19 × 1)"}   | .emptyDir.sizeLimit = "1111111111111111111" |
        | name: v, emptyDir: {sizeLimit: "+1Ki"}        | .emptyDir.sizeLimit = "+1Ki"                |
        | name: v, emptyDir: {sizeLimit: "+8Ki"}        | .emptyDir.sizeLimit = 8Ki                   |
        | name: v, emptyDir: {sizeLimit: "+(11 × 1)Ki"} | .emptyDir.sizeLimit = "+11111111111Ki"      |
        | name: v, emptyDir: {sizeLimit: "+(12 × 1)Ki"} | .emptyDir.sizeLimit = 111111111111Ki        |
        | name: v, emptyDir: {sizeLimit: "+11Ti"}       | .emptyDir.sizeLimit = "+11Ti"               |
        | name: v, emptyDir: {sizeLimit: "+111Ti"}      | .emptyDir.sizeLimit = 111Ti                 |
        | name: v, emptyDir: {sizeLimit: "7Ei"}         | .emptyDir.sizeLimit = "7Ei"                 |
        | name: v, emptyDir: {sizeLimit: "8Ei"}         | .emptyDir.sizeLimit = "9223372036854775807" |
        | name: v, emptyDir: {sizeLimit: "100Ei"}       | .emptyDir.sizeLimit = "9223372036854775807" |

  @API-903
  Rule: The amounts of resources are rounded up to thousandths

    Scenario: Each list of resources is rounded
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                                                                                    | returns                                                                                   |
        | create | Deployment "a"            | spec: {template: {spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 100u}, limits: {cpu: 1001u}}}]}}} | spec.template.spec.containers[0].resources = {limits: {cpu: "2m"}, requests: {cpu: "1m"}} |
        | create | Deployment "a"            | spec: {template: {spec: {overhead: {cpu: 1n}}}}                                                                         | spec.template.spec.overhead = {cpu: "1m"}                                                 |
        | create | ResourceQuota "a"         | spec: {hard: {cpu: 1500u}}                                                                                              | spec.hard = {cpu: "2m"}                                                                   |
        | create | LimitRange "a"            | spec: {limits: [{type: Pod, min: {cpu: 1u}, max: {cpu: 2001u}}]}                                                        | spec.limits[0] = {type: Pod, max: {cpu: "3m"}, min: {cpu: "1m"}}                          |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1u}}}                                              | spec.resources = {requests: {storage: "1m"}}                                              |
        | create | PersistentVolume "a-$ID"  | spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1u}, nfs: {server: a, path: /}}                                | spec.capacity = {storage: "1m"}                                                           |
        | create | Node "a-$ID"              | status: {capacity: {cpu: 1u}}                                                                                           | status.capacity = {cpu: "1m"}; status.allocatable = {cpu: "1m"}                           |

  @API-904
  Rule: An endpoint's address must be one that another machine can reach

    Scenario: Unspecified, loopback and link-local addresses are refused
      Then dry runs that create Endpoints "a" at "subsets[0].addresses[0]" get these answers:
        | with                   | causes      | saying                                                                 |
        | ip: "192.0.2.255"      | none        |                                                                        |
        | ip: "192.0.2.256"      | .ip Invalid |                                                                        |
        | ip: "192.0.2"          | .ip Invalid | must be a valid IP address                                             |
        | ip: "192.0.2.1.1"      | .ip Invalid |                                                                        |
        | ip: "a192.0.2.1"       | .ip Invalid |                                                                        |
        | ip: "192.0.2.1a"       | .ip Invalid |                                                                        |
        | ip: "0.0.0.0"          | .ip Invalid |                                                                        |
        | ip: "::"               | .ip Invalid | may not be unspecified (::)                                            |
        | ip: "127.9.0.1"        | .ip Invalid |                                                                        |
        | ip: "10.127.0.1"       | none        |                                                                        |
        | ip: "::1"              | .ip Invalid |                                                                        |
        | ip: "::12"             | none        |                                                                        |
        | ip: "2001:db8::1"      | none        |                                                                        |
        | ip: "169.254.0.1"      | .ip Invalid |                                                                        |
        | ip: "10.169.254.1"     | none        |                                                                        |
        | ip: "fe80::1"          | .ip Invalid | may not be in the link-local range (169.254.0.0/16, fe80::/10)         |
        | ip: "febf::1"          | .ip Invalid |                                                                        |
        | ip: "fec0::1"          | none        |                                                                        |
        | ip: "2001:fe80::1"     | none        |                                                                        |
        | ip: "224.0.0.9"        | .ip Invalid |                                                                        |
        | ip: "224.0.1.9"        | none        |                                                                        |
        | ip: "10.224.0.0"       | none        |                                                                        |
        | ip: "ff02::1"          | .ip Invalid | may not be in the link-local multicast range (224.0.0.0/24, ff02::/10) |
        | ip: "ff05::1"          | none        |                                                                        |
        | ip: "2001:ff02::1"     | none        |                                                                        |
        | ip: "2001:db8::1%eth0" | .ip Invalid |                                                                        |
        | ip: "::ffff:127.0.0.1" | .ip Invalid |                                                                        |

  @API-905 @since:1.33
  Rule: Newer kinds take an address or a range in its canonical spelling only

    Scenario: An IPAddress is named by its address, and names its parent
      Given IPAddress "a" is drafted with:
        """
        spec: {parentRef: {resource: things, name: a}}
        """
      Then dry runs that create IPAddress "a" at "metadata" get these answers:
        | with                      | causes        | saying                                  |
        | name: "192.0.2.77"        | none          |                                         |
        | name: "192.0.2.077"       | .name Invalid |                                         |
        | name: "2001:db8::77"      | none          |                                         |
        | name: "2001:DB8::77"      | .name Invalid |                                         |
        | name: "2001:db8:0::77"    | .name Invalid |                                         |
        | name: "::ffff:192.0.2.77" | .name Invalid | must not be an IPv4-mapped IPv6 address |
        | name: "web"               | .name Invalid |                                         |
      And dry runs that create IPAddress "192.0.2.77" at "spec" get these answers:
        | with                                                                     | causes                                                                                                       |
        | parentRef: null                                                          | .parentRef Required                                                                                          |
        | parentRef: {}                                                            | .parentRef.name Required, .parentRef.resource Required                                                       |
        | parentRef: {group: A_, resource: a/b, name: a/b, namespace: a/b}         | .parentRef.group Invalid, .parentRef.name Invalid, .parentRef.namespace Invalid, .parentRef.resource Invalid |
        | parentRef: {group: example.com, resource: things, name: a, namespace: b} | none                                                                                                         |

    Scenario: A ServiceCIDR has one range, or one of each family
      Then dry runs that create ServiceCIDR "a-$ID" at "spec" get these answers:
        | with                                                   | causes            | saying                                                                                   |
        | cidrs: []                                              | .cidrs Required   | at least one CIDR required                                                               |
        | cidrs: [192.0.2.0/24]                                  | none              |                                                                                          |
        | cidrs: [192.0.2.1/24]                                  | .cidrs[0] Invalid | must not have bits set beyond the prefix length                                          |
        | cidrs: [192.0.2.1/32]                                  | none              |                                                                                          |
        | cidrs: [192.0.2.0/33]                                  | .cidrs[0] Invalid |                                                                                          |
        | cidrs: [192.0.02.0/24]                                 | .cidrs[0] Invalid | must not have leading 0s                                                                 |
        | cidrs: [192.0.2.0/024]                                 | .cidrs[0] Invalid |                                                                                          |
        | cidrs: [192.0.2.0]                                     | .cidrs[0] Invalid |                                                                                          |
        | cidrs: [192.0.2.0/24x]                                 | .cidrs[0] Invalid |                                                                                          |
        | cidrs: ["2001:db8::/64"]                               | none              |                                                                                          |
        | cidrs: ["2001:db8::1/64"]                              | .cidrs[0] Invalid |                                                                                          |
        | cidrs: ["2001:db8::1/128"]                             | none              |                                                                                          |
        | cidrs: ["2001:db8::/129"]                              | .cidrs[0] Invalid |                                                                                          |
        | cidrs: ["2001:DB8::/64"]                               | .cidrs[0] Invalid | must be in canonical form ("2001:db8::/64")                                              |
        | cidrs: ["::ffff:192.0.2.0/120"]                        | .cidrs[0] Invalid |                                                                                          |
        | cidrs: [192.0.2.0/24, "2001:db8::/64"]                 | none              |                                                                                          |
        | cidrs: [192.0.2.0/25, 192.0.2.128/25]                  | .cidrs Invalid    | may specify no more than one IP for each IP family, i.e 192.168.0.0/24 and 2001:db8::/64 |
        | cidrs: [192.0.2.0/24, x]                               | .cidrs[1] Invalid |                                                                                          |
        | cidrs: [192.0.2.0/25, 192.0.2.128/25, "2001:db8::/64"] | .cidrs Invalid    | may only hold up to 2 values                                                             |

  @API-906
  Rule: The keys and the size of ConfigMaps and Secrets are limited, and a Secret holds what its type calls for

    Scenario: A key can be the name of a file, and all values together fit in 1 MiB
      Then dry runs that create ConfigMap "a" get these answers:
        | with                                            | causes                  | saying                                           |
        | data: {(253 × a): x}                            | none                    |                                                  |
        | data: {(254 × a): x}                            | data[(254 × a)] Invalid |                                                  |
        | data: {.a_B-c: x}                               | none                    |                                                  |
        | data: {a..: x}                                  | none                    |                                                  |
        | data: {.: x}                                    | data[.] Invalid         | must not be '.'                                  |
        | data: {..: x}                                   | data[..] Invalid        |                                                  |
        | data: {..a: x}                                  | data[..a] Invalid       | must not start with '..'                         |
        | data: {a/b: x}                                  | data[a/b] Invalid       |                                                  |
        | binaryData: {a: eA==}                           | none                    |                                                  |
        | binaryData: {a/b: eA==}                         | binaryData[a/b] Invalid |                                                  |
        | data: {a: x}, binaryData: {a: eA==}             | data[a] Invalid         | duplicate of key present in binaryData           |
        | data: {a: x}, binaryData: {b: eA==}             | none                    |                                                  |
        | data: {a: (1048575 × a)}, binaryData: {b: eA==} | none                    |                                                  |
        | data: {a: (1048576 × a)}, binaryData: {b: eA==} | (detail) [] TooLong     | []: Too long: may not be more than 1048576 bytes |
      And dry runs that create Secret "a" get these answers:
        | with                           | causes            | saying                                                                      |
        | stringData: {a: (1048576 × a)} | none              |                                                                             |
        | stringData: {a: (1048577 × a)} | data TooLong      | may not be more than 1048576 bytes                                          |
        | stringData: {a/b: x}           | data[a/b] Invalid | a valid config key must consist of alphanumeric characters, '-', '_' or '.' |

    Scenario: Each type of Secret needs its keys
      Then dry runs that create Secret "a" get these answers:
        | with                                                                                                        | causes                                                            | saying                                                                     |
        | type: kubernetes.io/basic-auth                                                                              | data[password] Required, data[username] Required                  |                                                                            |
        | type: kubernetes.io/basic-auth, stringData: {username: ""}                                                  | none                                                              |                                                                            |
        | type: kubernetes.io/basic-auth, stringData: {password: a}                                                   | none                                                              |                                                                            |
        | type: kubernetes.io/ssh-auth                                                                                | data[ssh-privatekey] Required                                     |                                                                            |
        | type: kubernetes.io/ssh-auth, stringData: {ssh-privatekey: ""}                                              | data[ssh-privatekey] Required                                     |                                                                            |
        | type: kubernetes.io/ssh-auth, stringData: {ssh-privatekey: a}                                               | none                                                              |                                                                            |
        | type: kubernetes.io/tls                                                                                     | data[tls.crt] Required, data[tls.key] Required                    | data[tls.crt]: Required value, data[tls.key]: Required value               |
        | type: kubernetes.io/tls, stringData: {tls.crt: a}                                                           | data[tls.key] Required                                            |                                                                            |
        | type: kubernetes.io/tls, stringData: {tls.crt: a, tls.key: b}                                               | none                                                              |                                                                            |
        | type: kubernetes.io/dockercfg                                                                               | data[.dockercfg] Required                                         |                                                                            |
        | type: kubernetes.io/dockercfg, stringData: {.dockercfg: "{}"}                                               | none                                                              |                                                                            |
        | type: kubernetes.io/dockercfg, stringData: {.dockercfg: "[]"}                                               | data[.dockercfg] Invalid                                          | json: cannot unmarshal array into Go value of type map[string]interface {} |
        | type: kubernetes.io/dockerconfigjson                                                                        | data[.dockerconfigjson] Required                                  |                                                                            |
        | type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "null"}                               | none                                                              |                                                                            |
        | type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "{"}                                  | data[.dockerconfigjson] Invalid                                   | <secret contents redacted>                                                 |
        | type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: ""}                                   | data[.dockerconfigjson] Invalid                                   |                                                                            |
        | type: kubernetes.io/service-account-token                                                                   | metadata.annotations[kubernetes.io/service-account.name] Required |                                                                            |
        | type: kubernetes.io/service-account-token, metadata: {annotations: {kubernetes.io/service-account.name: a}} | none                                                              |                                                                            |

    Scenario: An immutable object keeps its data and stays immutable
      Given ConfigMap "a" exists with:
        """
        {immutable: true, data: {a: b}, binaryData: {c: eA==}}
        """
      And Secret "a" exists with:
        """
        {immutable: true, stringData: {a: b}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object        | with                       | causes               | saying                                     |
        | change | ConfigMap "a" | immutable: false           | immutable Forbidden  |                                            |
        | change | ConfigMap "a" | data: {a: c}               | data Forbidden       |                                            |
        | change | ConfigMap "a" | binaryData: null           | binaryData Forbidden |                                            |
        | change | ConfigMap "a" | metadata: {labels: {a: b}} | none                 |                                            |
        | change | Secret "a"    | immutable: null            | immutable Forbidden  |                                            |
        | change | Secret "a"    | stringData: {a: c}         | data Forbidden       | field is immutable when `immutable` is set |
        | change | Secret "a"    | stringData: {a: b}         | none                 |                                            |
        | change | Secret "a"    | type: example.com/other    | type Invalid         |                                            |

  @API-1705
  Rule: A namespace's finalize refuses a finalizer whose name is malformed or has no domain

    Scenario: Each faulty finalizer is named by its place in the list
      Then these requests, one after another, get these answers:
        | request                                    | using      | with                                            | answer      | causes             |
        | PUT the finalize of Namespace "$NAMESPACE" | dryRun=All | spec: {finalizers: [kubernetes, a.example/b]}   | 200         |                    |
        | PUT the finalize of Namespace "$NAMESPACE" | dryRun=All | spec: {finalizers: [kubernetes, plain]}         | 422 Invalid | spec.finalizers[1] |
        | PUT the finalize of Namespace "$NAMESPACE" | dryRun=All | spec: {finalizers: [a.example/b c, kubernetes]} | 422 Invalid | spec.finalizers[0] |
