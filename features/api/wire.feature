@api
Feature: Objects on the wire
  A body in protobuf is the bytes "k8s" and a zero, then an envelope with the type as field 1 and the object as field 2.
  Each field starts with a byte that holds its number, and a text or a message goes on with its length.

  @API-1120
  Rule: An object that is read as protobuf and written back is the same object

    Scenario Outline: A round trip through protobuf changes nothing
      Given <kind> "a" exists with:
        """
        <fields>
        """
      And my requests carry the header "Accept: application/vnd.kubernetes.protobuf"
      When I read <kind> "a"
      And I send PUT "<root>/namespaces/$NAMESPACE/<plural>/a" with the body of that response
      Then the response is 200
      And <kind> "a" is unchanged

      Examples:
        | case                                 | kind               | root                         | plural              | fields                                                                                                                                                                                                                                                                     |
        | times                                | Lease              | /apis/coordination.k8s.io/v1 | leases              | spec: {renewTime: "2020-01-01T00:00:00.000123Z", leaseTransitions: 0}                                                                                                                                                                                                      |
        | bytes and empty values               | Secret             | /api/v1                      | secrets             | {data: {a: AP8=, b: ""}, immutable: false}                                                                                                                                                                                                                                 |
        | embedded JSON                        | ControllerRevision | /apis/apps/v1                | controllerrevisions | {revision: 5000000000, data: {a: [1, b]}}                                                                                                                                                                                                                                  |
        | quantities, ports and inlined fields | PodTemplate        | /api/v1                      | podtemplates        | template: {spec: {securityContext: {supplementalGroups: [1, 300]}, volumes: [{name: a, secret: {secretName: a}}], containers: [{name: a, image: a, resources: {limits: {cpu: 1500m}}, livenessProbe: {tcpSocket: {port: 80}}, readinessProbe: {tcpSocket: {port: web}}}]}} |

    Scenario: A definition's schema comes through protobuf with its fractions, items and free values
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            size: {type: number, maximum: 1.5, default: 1, enum: [1, 1.25]}
            names: {type: array, items: {type: string}}
            byName: {type: object, additionalProperties: {type: integer}}
            free: {type: object, additionalProperties: true}
        """
      And things have settled
      And I take note of CustomResourceDefinition "widgets.$GROUP"
      And my requests carry the header "Accept: application/vnd.kubernetes.protobuf"
      When I read CustomResourceDefinition "widgets.$GROUP"
      And I send PUT "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.$GROUP" with the body of that response
      Then the response is 200
      And CustomResourceDefinition "widgets.$GROUP" is unchanged

  @API-1121
  Rule: Protobuf is read by field numbers, past unknown fields and through packed lists, and a cut message is refused

    Scenario: A Lease with a field from the future is read, and so are groups that are packed together
      # The Lease has the name "a", the holder "ann", a renewTime of 1 second and 1000 nanoseconds, and the field 15.
      # The template has one container, and the supplemental groups 1 and 2.
      Given my requests carry the header "Accept: application/json"
      Then these requests, one after another, get these answers:
        | request              | type                                | hex                                                              | answer | returns                                                               | saying         |
        | POST Lease "a"       | application/vnd.kubernetes.protobuf | 6b387300 1215 0a030a0161 120e 0a03616e6e 7807 2205080110e807     | 201    | spec: {holderIdentity: ann, renewTime: "1970-01-01T00:00:01.000001Z"} |                |
        | POST Lease "b"       | application/vnd.kubernetes.protobuf | 6b387300 1215 0a030a0162 120e 0a03616e                           | 400    |                                                                       | unexpected EOF |
        | POST PodTemplate "a" | application/vnd.kubernetes.protobuf | 6b387300 1217 0a030a0161 1210 120e 12060a0161120161 720422020102 | 201    | template.spec.securityContext.supplementalGroups: [1, 2]              |                |

  @API-1122
  Rule: Protobuf is written by field numbers, and a watch's events each come as a message with its length

    Scenario: A Lease is read and watched as protobuf
      Given Lease "a" exists with:
        """
        spec: {holderIdentity: ann, leaseDurationSeconds: 300, renewTime: "1970-01-01T00:00:01.000001Z"}
        """
      And my requests carry the header "Accept: application/vnd.kubernetes.protobuf"
      # An event has its type, here ADDED, as field 1. A Status has its reason, here NotFound, as field 4.
      Then these requests, one after another, get these answers:
        | request       | using                       | answer | returns hex                           | headers                                                          |
        | GET Lease "a" |                             | 200    | 120f 0a03616e6e 10ac02 2205080110e807 | Content-Type: application/vnd.kubernetes.protobuf                |
        | GET Lease "b" |                             | 404    | 2208 4e6f74466f756e64                 | Content-Type: application/vnd.kubernetes.protobuf                |
        | GET Leases    | watch=true&timeoutSeconds=1 | 200    | 0a05 4144444544 12                    | Content-Type: "application/vnd.kubernetes.protobuf;stream=watch" |
        | GET Leases    | watch=true&timeoutSeconds=1 | 200    | 120f 0a03616e6e 10ac02 2205080110e807 |                                                                  |

  @API-1123 @detail
  Rule: JSON is indented for a client that asks for it, and by default for curl, wget and browsers

    Scenario: The parameter pretty wins over the User-Agent
      # Indented JSON starts with 7b0a, a brace and a line break. Compact JSON starts with 7b226b, a brace and "k.
      Given Lease "a" exists
      Then these requests, one after another, get these answers:
        | request       | using        | header                | answer | returns hex |
        | GET Lease "a" | pretty=true  |                       | 200    | 7b0a        |
        | GET Lease "a" |              | User-Agent: curl/8    | 200    | 7b0a        |
        | GET Lease "a" | pretty=false | User-Agent: curl/8    | 200    | 7b226b      |
        | GET Lease "a" |              | User-Agent: libcurl/8 | 200    | 7b226b      |

  @API-1124
  Rule: A key is repeated only within one object, whatever the texts and the lists around it hold

    Scenario: A strict write tells a repeated key from one that only looks like it
      Then these requests, one after another, get these answers:
        | request       | using                             | text                                                                                                                                                          | answer |
        | POST Role "a" | dryRun=All&fieldValidation=Strict | {"metadata": {"name": "a", "annotations": {"a": "a", "b": "\", \"a\": \"", "c": "\\\\", "name": "{["}}}                                                       | 201    |
        | POST Role "a" | dryRun=All&fieldValidation=Strict | {"metadata": {"name": "a", "annotations": {"a": "\\\\", "a": "b"}}}                                                                                           | 400    |
        | POST Role "a" | dryRun=All&fieldValidation=Strict | {"metadata": {"name": "a"}, "rules": [{"verbs": ["a", "a"], "apiGroups": [""], "resources": ["a"]}, {"verbs": ["a"], "apiGroups": [""], "resources": ["a"]}]} | 201    |
        | POST Role "a" | dryRun=All&fieldValidation=Strict | {"metadata": {"name": "a"}, "rules": [{"verbs": ["a"], "apiGroups": [""], "resources": ["a"], "verbs": ["a"]}]}                                               | 400    |
      When I send POST "/apis/rbac.authorization.k8s.io/v1/namespaces/$NAMESPACE/roles?dryRun=All&fieldValidation=Strict" with this "application/json" body:
        """
        {"metadata": {"name": "a"}, "rules": [{}, {"verbs": [], "verbs": []}]}
        """
      Then the response is 400, saying "rules[1].verbs"

  @API-1345
  Rule: A list of texts in a map, and a time that is left empty, come through protobuf

    Scenario: A review's extra values are read and written back, and an empty time is none
      # The review is for the user "a" and the path "/", with the extra "k" = ["x", "z"]. The Lease has an empty renewTime.
      Then these requests, one after another, get these answers:
        | request                     | header                                      | type                                | hex                                                              | answer | returns                 | returns hex                 |
        | POST SubjectAccessReview "" | Accept: application/json                    | application/vnd.kubernetes.protobuf | 6b387300 1217 1215 12030a012f 1a0161 2a0b0a016b 12060a01780a017a | 201    | spec.extra: {k: [x, z]} |                             |
        | POST SubjectAccessReview "" | Accept: application/vnd.kubernetes.protobuf | application/vnd.kubernetes.protobuf | 6b387300 1217 1215 12030a012f 1a0161 2a0b0a016b 12060a01780a017a | 201    |                         | 2a0b0a016b 12060a01780a017a |
        | POST Lease "a"              | Accept: application/json                    | application/vnd.kubernetes.protobuf | 6b387300 120c 0a030a0161 1205 0a0161 2200                        | 201    | spec.holderIdentity: a  |                             |
