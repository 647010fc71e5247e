@api
Feature: The limits of events, signing requests, reviews and leases
  The kinds that record or ask something.

  @API-1020
  Rule: An event is in the namespace of its object, and one of the newer sort says who did what

    Scenario: An event of the core group needs more only if it has an eventTime
      Given Event "a" is drafted with:
        """
        involvedObject: {namespace: $NAMESPACE}
        """
      Then dry runs that create Event "a" get these answers:
        | with                                                                                                                                            | causes                                                                                                                         | saying                         |
        | message: (2000 × a)                                                                                                                             | none                                                                                                                           |                                |
        | involvedObject: {namespace: other}                                                                                                              | involvedObject.namespace Invalid                                                                                               |                                |
        | involvedObject: {namespace: null}                                                                                                               | involvedObject.namespace Invalid                                                                                               | does not match event.namespace |
        | eventTime: "2020-01-01T00:00:00.000000Z"                                                                                                        | (detail) action Required, reason Required, reportingComponent Invalid, reportingComponent Required, reportingInstance Required |                                |
        | metadata: {name: "A:b"}                                                                                                                         | none                                                                                                                           |                                |
        | eventTime: "2020-01-01T00:00:00.000000Z", reason: A, action: A, reportingInstance: a, reportingComponent: a                                     | none                                                                                                                           |                                |
        | eventTime: "2020-01-01T00:00:00.000000Z", reason: A, action: A, reportingInstance: a, reportingComponent: "a b"                                 | reportingComponent Invalid                                                                                                     |                                |
        | eventTime: "2020-01-01T00:00:00.000000Z", reason: A, action: A, reportingInstance: a, reportingComponent: a, involvedObject: {namespace: other} | none                                                                                                                           |                                |
        | eventTime: "2020-01-01T00:00:00.000000Z", reason: A, action: A, reportingInstance: a, reportingComponent: a, involvedObject: {namespace: null}  | involvedObject.namespace Invalid                                                                                               |                                |

    Scenario: Through events.k8s.io every text has a limit, and the former fields stay empty
      Given Event "a" is drafted with:
        """
        {eventTime: "2020-01-01T00:00:00.000000Z", type: Normal, reason: A, action: A, reportingController: example.com/a, reportingInstance: a, regarding: {namespace: $NAMESPACE}}
        """
      Then dry runs that create Event "a" as events.k8s.io/v1 get these answers:
        | with                                                                | causes                                                             | saying                          |
        | eventTime: null                                                     | eventTime Required                                                 |                                 |
        | type: Warning                                                       | none                                                               |                                 |
        | type: Error                                                         | type Invalid                                                       |                                 |
        | type: Normally                                                      | type Invalid                                                       |                                 |
        | type: AbNormal                                                      | type Invalid                                                       |                                 |
        | type: null                                                          | type Invalid                                                       | has invalid value:              |
        | reportingController: null                                           | (detail) reportingController Invalid, reportingController Required |                                 |
        | reportingController: "a b"                                          | reportingController Invalid                                        |                                 |
        | metadata: {name: "A:b"}                                             | metadata.name Invalid                                              |                                 |
        | reportingInstance: null                                             | reportingInstance Required                                         |                                 |
        | reportingInstance: (128 × a)                                        | none                                                               |                                 |
        | reportingInstance: (129 × a)                                        | reportingInstance Invalid                                          |                                 |
        | action: null                                                        | action Required                                                    |                                 |
        | action: (128 × a)                                                   | none                                                               |                                 |
        | action: (129 × a)                                                   | action Invalid                                                     | can have at most 128 characters |
        | reason: null                                                        | reason Required                                                    |                                 |
        | reason: (128 × a)                                                   | none                                                               |                                 |
        | reason: (129 × a)                                                   | reason Invalid                                                     |                                 |
        | note: (1024 × a)                                                    | none                                                               |                                 |
        | note: (1025 × a)                                                    | message Invalid                                                    |                                 |
        | series: {count: 1, lastObservedTime: "2020-01-01T00:00:00.000000Z"} | series.count Invalid                                               | should be at least 2            |
        | series: {count: 2, lastObservedTime: "2020-01-01T00:00:00.000000Z"} | none                                                               |                                 |
        | series: {count: 2}                                                  | series.lastObservedTime Required                                   |                                 |
        | deprecatedCount: 1                                                  | count Invalid                                                      | needs to be unset               |
        | deprecatedFirstTimestamp: "2020-01-01T00:00:00Z"                    | firstTimestamp Invalid                                             |                                 |
        | deprecatedLastTimestamp: "2020-01-01T00:00:00Z"                     | lastTimestamp Invalid                                              |                                 |
        | deprecatedSource: {component: a}                                    | source Invalid                                                     |                                 |
        | deprecatedSource: {host: a}                                         | source Invalid                                                     |                                 |

    Scenario: Through events.k8s.io only its series can change, and through the core group anything can
      Given Event "a" as events.k8s.io/v1 exists with:
        """
        {eventTime: "2020-01-01T00:00:00.000000Z", type: Normal, reason: A, action: A, reportingController: example.com/a, reportingInstance: a, regarding: {namespace: $NAMESPACE}}
        """
      Then dry runs that change Event "a" as events.k8s.io/v1 get these answers:
        | with                                                                | causes                      | saying             |
        | series: {count: 1, lastObservedTime: "2020-01-01T00:00:00.000000Z"} | series.count Invalid        |                    |
        | series: {count: 2, lastObservedTime: "2020-01-01T00:00:00.000000Z"} | none                        |                    |
        | reason: b                                                           | reason Invalid              |                    |
        | note: b                                                             | message Invalid             |                    |
        | action: b                                                           | action Invalid              |                    |
        | reportingInstance: b                                                | reportingInstance Invalid   |                    |
        | reportingController: b                                              | reportingController Invalid |                    |
        | type: Warning                                                       | type Invalid                |                    |
        | regarding: {name: b}                                                | involvedObject Invalid      |                    |
        | related: {name: b}                                                  | related Invalid             |                    |
        | eventTime: "2020-01-02T00:00:00.000000Z"                            | eventTime Invalid           |                    |
        | deprecatedCount: 1                                                  | count Invalid               | field is immutable |
        | deprecatedFirstTimestamp: "2020-01-01T00:00:00Z"                    | firstTimestamp Invalid      |                    |
        | deprecatedLastTimestamp: "2020-01-01T00:00:00Z"                     | lastTimestamp Invalid       |                    |
        | deprecatedSource: {host: a}                                         | source Invalid              |                    |
      And dry runs that change Event "a" get these answers:
        | with                            | causes |
        | reason: B, message: b, count: 2 | none   |

    @detail
    Scenario: An event about something without a namespace is at home in default, and one of the newer sort in kube-system too
      Then these reads and dry runs soon get these answers:
        | verb   | object                                   | with                                                                                                        | causes                           |
        | create | Event "a-$ID" in namespace "default"     | reason: A                                                                                                   | none                             |
        | create | Event "a-$ID" in namespace "default"     | reason: A, eventTime: "2020-01-01T00:00:00.000000Z", action: A, reportingInstance: a, reportingComponent: a | none                             |
        | create | Event "a-$ID" in namespace "kube-system" | reason: A                                                                                                   | involvedObject.namespace Invalid |
        | create | Event "a-$ID" in namespace "kube-system" | reason: A, eventTime: "2020-01-01T00:00:00.000000Z", action: A, reportingInstance: a, reportingComponent: a | none                             |

  @API-1021
  Rule: A signing request names a signer and known usages, and its verdict and certificate are final

    Scenario: The signer is a domain with a path, and the lifetime at least ten minutes
      Given I make a key and submit CertificateSigningRequest "a-$ID" for "/CN=ann" to the signer "example.com/nobody"
      And $REQUEST is the "spec.request" of CertificateSigningRequest "a-$ID"
      And CertificateSigningRequest "b-$ID" is drafted with:
        """
        spec: {request: $REQUEST, signerName: example.com/nobody, usages: [any]}
        """
      Then dry runs that create CertificateSigningRequest "b-$ID" at "spec" get these answers:
        | with                                                                                                                              | causes                     | saying                                                                                                                                                                                                                                                                                                                                                                                            |
        | request: YQ==                                                                                                                     | .request Invalid           |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | request: null                                                                                                                     | .request Invalid           |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | expirationSeconds: 599                                                                                                            | .expirationSeconds Invalid | may not specify a duration less than 600 seconds (10 minutes)                                                                                                                                                                                                                                                                                                                                     |
        | expirationSeconds: 600                                                                                                            | none                       |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | usages: []                                                                                                                        | .usages Required           |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | usages: [any, any]                                                                                                                | .usages[1] Duplicate       |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | usages: [flying]                                                                                                                  | .usages[0] NotSupported    | supported values: "any", "cert sign", "client auth", "code signing", "content commitment", "crl sign", "data encipherment", "decipher only", "digital signature", "email protection", "encipher only", "ipsec end system", "ipsec tunnel", "ipsec user", "key agreement", "key encipherment", "microsoft sgc", "netscape sgc", "ocsp signing", "s/mime", "server auth", "signing", "timestamping" |
        | usages: [cert sign, client auth, code signing, content commitment, crl sign, data encipherment, decipher only, digital signature] | none                       |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | usages: [email protection, encipher only, ipsec end system, ipsec tunnel, ipsec user, key agreement, key encipherment]            | none                       |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | usages: [microsoft sgc, netscape sgc, ocsp signing, s/mime, server auth, signing, timestamping]                                   | none                       |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: ""                                                                                                                    | .signerName Required       |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: example.com                                                                                                           | .signerName Invalid        | must be a fully qualified domain and path of the form 'example.com/signer-name'                                                                                                                                                                                                                                                                                                                   |
        | signerName: example.com/a/b                                                                                                       | .signerName Invalid        |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: example/a                                                                                                             | .signerName Invalid        | should be a domain with at least two segments separated by dots                                                                                                                                                                                                                                                                                                                                   |
        | signerName: Example.com/a                                                                                                         | .signerName Invalid        | validating label "Example": a lowercase RFC 1123 label must consist of lower case alphanumeric characters                                                                                                                                                                                                                                                                                         |
        | signerName: example.com/A                                                                                                         | .signerName Invalid        |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: example.com/a.b                                                                                                       | none                       |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: (64 × a).com/a                                                                                                        | .signerName Invalid        |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: (126 × a.)a/b                                                                                                         | none                       |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: (126 × a.)ab/b                                                                                                        | .signerName TooLong        |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: a.b/(283 × a.)a                                                                                                       | none                       |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: a.b/(283 × a.)ab                                                                                                      | .signerName TooLong        |                                                                                                                                                                                                                                                                                                                                                                                                   |
        | signerName: kubernetes.io/legacy-unknown                                                                                          | .signerName Invalid        | the legacy signerName is not allowed via this API version                                                                                                                                                                                                                                                                                                                                         |

    Scenario: A condition has a type and a status, and a verdict is true and alone
      Given I make a key and submit CertificateSigningRequest "a-$ID" for "/CN=ann" to the signer "example.com/nobody"
      Then dry runs that change the approval of CertificateSigningRequest "a-$ID" at "status.conditions" get these answers:
        | with                                                                 | causes                  | returns                                                            | saying                   |
        | [{type: Approved, status: "False"}]                                  | [0].status NotSupported |                                                                    | supported values: "True" |
        | [{type: Denied, status: "False"}]                                    | [0].status NotSupported |                                                                    |                          |
        | [{type: Failed, status: "False"}]                                    | [0].status NotSupported |                                                                    |                          |
        | [{type: Other, status: "False"}]                                     | none                    |                                                                    |                          |
        | [{type: Other}]                                                      | [0].status Required     |                                                                    |                          |
        | [{type: Other, status: Unknown}]                                     | none                    |                                                                    |                          |
        | [{type: Other, status: Maybe}]                                       | [0].status NotSupported |                                                                    |                          |
        | [{status: "True"}]                                                   | [0].type Required       |                                                                    |                          |
        | [{type: Approved, status: "True"}, {type: Approved, status: "True"}] | [1].type Duplicate      |                                                                    |                          |
        | [{type: Approved, status: "True"}, {type: Failed, status: "True"}]   | none                    |                                                                    |                          |
        | [{type: Approved, status: "True"}]                                   |                         | [0].lastUpdateTime = (present); [0].lastTransitionTime = (present) |                          |
      And dry runs that change the approval of CertificateSigningRequest "a-$ID" get these answers:
        | with                        | returns                       |
        | status: {certificate: YQ==} | status.certificate = (absent) |
      And dry runs that change the status of CertificateSigningRequest "a-$ID" at "status" get these answers:
        | with              | causes               | saying                                          |
        | certificate: YQ== | .certificate Invalid | must contain at least one CERTIFICATE PEM block |
      And dry runs that change CertificateSigningRequest "a-$ID" get these answers:
        | with                                  | returns                              |
        | spec: {signerName: example.com/other} | spec.signerName = example.com/nobody |

    Scenario: A verdict cannot be taken back, and a condition keeps its time while its status stays
      Given I make a key and submit CertificateSigningRequest "a-$ID" for "/CN=ann" to the signer "example.com/nobody"
      And I send the approval of CertificateSigningRequest "a-$ID" this merge patch:
        """
        status: {conditions: [{type: Approved, status: "True"}, {type: Failed, status: "True"}, {type: Other, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z"}]}
        """
      Then dry runs that change the approval of CertificateSigningRequest "a-$ID" at "status" get these answers:
        | at             | with                                                                           | causes                | returns                                            | saying                                              |
        |                | conditions: [{type: Approved, status: "True"}]                                 | .conditions Forbidden |                                                    | updates may not remove a condition of type "Failed" |
        |                | conditions: [{type: Failed, status: "True"}]                                   | .conditions Forbidden |                                                    |                                                     |
        |                | conditions: [{type: Approved, status: "True"}, {type: Failed, status: "True"}] | none                  |                                                    |                                                     |
        | .conditions[2] | lastTransitionTime: null                                                       |                       | .lastTransitionTime = "2020-01-01T00:00:00Z"       |                                                     |
        | .conditions[2] | lastTransitionTime: null, status: "False"                                      |                       | .lastTransitionTime = (not) "2020-01-01T00:00:00Z" |                                                     |
        | .conditions[2] | lastTransitionTime: null, type: Another                                        |                       | .lastTransitionTime = (not) "2020-01-01T00:00:00Z" |                                                     |
      And dry runs that change the status of CertificateSigningRequest "a-$ID" at "status" get these answers:
        | with             | causes                |
        | conditions: null | .conditions Forbidden |

  @API-1022
  Rule: An access review asks about one resource or one URL, for somebody, and has no metadata

    Scenario: Each of the three kinds is checked in its way
      Then these reads and dry runs soon get these answers:
        | verb   | object                       | at   | with                                                       | causes                                | saying                                                                       |
        | create | SubjectAccessReview ""       | spec | user: a                                                    | .resourceAttributes Invalid           | exactly one of nonResourceAttributes or resourceAttributes must be specified |
        | create | SubjectAccessReview ""       | spec | resourceAttributes: {}                                     | .user Invalid                         | at least one of user or group must be specified                              |
        | create | SubjectAccessReview ""       | spec | groups: [a], resourceAttributes: {}                        | none                                  |                                                                              |
        | create | SubjectAccessReview ""       | spec | user: a, nonResourceAttributes: {}                         | none                                  |                                                                              |
        | create | SubjectAccessReview ""       | spec | user: a, resourceAttributes: {}, nonResourceAttributes: {} | .nonResourceAttributes Invalid        | cannot be specified in combination with resourceAttributes                   |
        | create | SubjectAccessReview "a"      | spec | user: a, resourceAttributes: {}                            | metadata Invalid                      | must be empty                                                                |
        | create | SelfSubjectAccessReview ""   | spec | resourceAttributes: {}                                     | none                                  |                                                                              |
        | create | SelfSubjectAccessReview ""   | spec | resourceAttributes: null                                   | .resourceAttributes Invalid           |                                                                              |
        | create | LocalSubjectAccessReview ""  | spec | user: a, resourceAttributes: {namespace: $NAMESPACE}       | none                                  |                                                                              |
        | create | LocalSubjectAccessReview ""  | spec | user: a, resourceAttributes: {namespace: other}            | .resourceAttributes.namespace Invalid | must match metadata.namespace                                                |
        | create | LocalSubjectAccessReview ""  | spec | user: a, nonResourceAttributes: {}                         | .nonResourceAttributes Invalid        | disallowed on this kind of request                                           |
        | create | LocalSubjectAccessReview "a" | spec | user: a, resourceAttributes: {namespace: $NAMESPACE}       | metadata Invalid                      | must be empty except for namespace                                           |

    Scenario: A selector in it is raw text or requirements, whose values suit a known operator
      Given SubjectAccessReview "" is drafted with:
        """
        spec: {user: a}
        """
      Then dry runs that create SubjectAccessReview "" at "spec.resourceAttributes" get these answers:
        | with                                                                           | causes                                           | saying                                                                                           |
        | fieldSelector: {}                                                              | .fieldSelector.requirements Required             | when spec.resourceAttributes.fieldSelector is specified, requirements or rawSelector is required |
        | fieldSelector: {rawSelector: a=b}                                              | none                                             |                                                                                                  |
        | fieldSelector: {rawSelector: a=b, requirements: [{key: a, operator: Exists}]}  | .fieldSelector.rawSelector Invalid               | may not specified at the same time as requirements                                               |
        | fieldSelector: {requirements: [{key: "", operator: Exists}]}                   | .fieldSelector.requirements[0].key Required      | must be specified                                                                                |
        | fieldSelector: {requirements: [{key: a, operator: In}]}                        | .fieldSelector.requirements[0].values Required   |                                                                                                  |
        | labelSelector: {}                                                              | .labelSelector.requirements Required             |                                                                                                  |
        | labelSelector: {rawSelector: a=b}                                              | none                                             |                                                                                                  |
        | labelSelector: {rawSelector: a=b, requirements: [{key: a, operator: Exists}]}  | .labelSelector.rawSelector Invalid               |                                                                                                  |
        | labelSelector: {requirements: [{key: "", operator: Exists}]}                   | .labelSelector.requirements[0].key Invalid       |                                                                                                  |
        | labelSelector: {requirements: [{key: a, operator: In}]}                        | .labelSelector.requirements[0].values Required   |                                                                                                  |
        | labelSelector: {requirements: [{key: a, operator: NotIn}]}                     | .labelSelector.requirements[0].values Required   |                                                                                                  |
        | labelSelector: {requirements: [{key: a, operator: Exists, values: [a]}]}       | .labelSelector.requirements[0].values Forbidden  | may not be specified when `operator` is 'Exists' or 'DoesNotExist'                               |
        | labelSelector: {requirements: [{key: a, operator: DoesNotExist, values: [a]}]} | .labelSelector.requirements[0].values Forbidden  |                                                                                                  |
        | labelSelector: {requirements: [{key: a, operator: In, values: ["b c"]}]}       | .labelSelector.requirements[0].values[0] Invalid |                                                                                                  |
        | labelSelector: {requirements: [{key: a, operator: Inside}]}                    | none                                             |                                                                                                  |
        | labelSelector: {requirements: [{key: a, operator: NotExists}]}                 | none                                             |                                                                                                  |

  @API-1023
  Rule: A Lease lasts some time, and a Namespace's phase follows its deletion

    Scenario: Neither takes a value that cannot be
      Given Namespace "a-$ID" exists
      Then these reads and dry runs soon get these answers:
        | verb   | object                          | with                                                                           | causes                            | returns                                                                                | saying                                               |
        | create | Lease "a"                       | spec: {leaseDurationSeconds: 0}                                                | spec.leaseDurationSeconds Invalid |                                                                                        | must be greater than 0                               |
        | create | Lease "a"                       | spec: {leaseDurationSeconds: 1}                                                | none                              |                                                                                        |                                                      |
        | create | Lease "a"                       | spec: {leaseTransitions: 0}                                                    | none                              |                                                                                        |                                                      |
        | create | Lease "a"                       | spec: {leaseTransitions: -1}                                                   | spec.leaseTransitions Invalid     |                                                                                        | must be greater than or equal to 0                   |
        | change | the status of Namespace "a-$ID" | status: {phase: Terminating}                                                   | (detail) status.Phase Invalid     |                                                                                        | may only be 'Active' if `deletionTimestamp` is empty |
        | change | the status of Namespace "a-$ID" | status: {phase: null}                                                          | none                              |                                                                                        |                                                      |
        | change | Namespace "a-$ID"               | spec: {finalizers: null}, metadata: {labels: {kubernetes.io/metadata.name: b}} |                                   | spec.finalizers = [kubernetes]; metadata.labels["kubernetes.io/metadata.name"] = a-$ID |                                                      |
