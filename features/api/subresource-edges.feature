@api
Feature: The edges of subresources
  These requests are answered by the API server alone, before any kubelet or pod is asked.

  @API-1160
  Rule: A log, an exec or an attach needs one container that the Pod has, and a log needs sensible options

    Scenario: Requests about a Pod that has no node are checked all the same
      Given Pod "a" exists with:
        """
        spec: {initContainers: [{name: early, image: a}], containers: [{name: one, image: a}, {name: two, image: a}]}
        """
      Then these requests, one after another, get these answers:
        | request                    | using                                                       | answer | causes                              | saying                                                                       |
        | GET the log of Pod "a"     | container=early&tailLines=0&limitBytes=1&sinceSeconds=1     | 204    |                                     |                                                                              |
        | GET the log of Pod "a"     | container=two&sinceTime=2020-01-01T00:00:00Z                | 204    |                                     |                                                                              |
        | GET the log of Pod "a"     |                                                             | 400    |                                     | a container name must be specified for pod a, choose one of: [early one two] |
        | GET the log of Pod "a"     | container=three                                             | 400    |                                     | container three is not valid for pod a                                       |
        | GET the log of Pod "b"     | container=one                                               | 404    |                                     |                                                                              |
        | GET the log of Pod "a"     | container=one&tailLines=-1&limitBytes=0&sinceSeconds=0      | 422    | tailLines, limitBytes, sinceSeconds | must be greater than or equal to 0 … must be greater than 0                  |
        | GET the log of Pod "a"     | container=one&sinceSeconds=1&sinceTime=2020-01-01T00:00:00Z | 422    |                                     | at most one of `sinceTime` or `sinceSeconds` may be specified                |
        | POST the exec of Pod "a"   | container=three&command=ls&stdout=true                      | 400    |                                     |                                                                              |
        | POST the attach of Pod "b" | stdout=true                                                 | 404    |                                     |                                                                              |

  @API-1161
  Rule: A proxy is refused for a malformed name, a missing object, or a port with nothing behind it

    Scenario: Requests through a proxy that leads nowhere get 400, 404 or 503
      Given Pod "a" exists
      And Service "a" exists
      And Endpoints "a" exists
      Then these requests, one after another, get these answers:
        | request                                                    | answer | saying                                   |
        | GET /api/v1/namespaces/$NAMESPACE/pods/a/proxy/            | 400    | address not allowed                      |
        | GET /api/v1/namespaces/$NAMESPACE/pods/https:b:80/proxy/   | 404    |                                          |
        | GET /api/v1/namespaces/$NAMESPACE/pods/ftp:b:80/proxy/     | 400    |                                          |
        | GET /api/v1/namespaces/$NAMESPACE/pods/httpx:b:80/proxy/   | 400    |                                          |
        | GET /api/v1/namespaces/$NAMESPACE/pods/http:b:80:80/proxy/ | 400    |                                          |
        | GET /api/v1/namespaces/$NAMESPACE/pods/:80/proxy/          | 400    | invalid pod request ":80"                |
        | GET /api/v1/namespaces/$NAMESPACE/services/b:80/proxy/     | 404    |                                          |
        | GET /api/v1/namespaces/$NAMESPACE/services/b:web/proxy/    | 404    |                                          |
        | GET /api/v1/namespaces/$NAMESPACE/services/a:81/proxy/     | 503    | no service port 81 found for service "a" |
        | GET /api/v1/namespaces/$NAMESPACE/services/a:80/proxy/     | 503    | no endpoints available for service "a"   |
        | GET /api/v1/nodes/$ID/proxy/                               | 404    |                                          |

  @API-1162
  Rule: A scale gives its workload's selector as a text, in the order of the keys

    Scenario: Each operator of a selector has its spelling
      Given Deployment "a" exists with:
        """
        spec:
          replicas: 0
          selector:
            matchExpressions:
              - {key: tier, operator: NotIn, values: [db, cache]}
              - {key: old, operator: DoesNotExist}
              - {key: team, operator: In, values: [red, blue]}
              - {key: age, operator: Exists}
          template: {metadata: {labels: {team: red, age: new}}}
        """
      Then the scale of Deployment "a" has:
        | status.selector | age,app=web,!old,team in (blue,red),tier notin (cache,db) |

  @API-1163
  Rule: A budget that allows no disruption lets a Pod go that is pending, has ended, or is being deleted

    Scenario: Only the running Pod is kept by its budget
      Given Pod "a" exists with:
        """
        metadata: {labels: {app: web}, finalizers: [a.example/keep]}
        """
      And PodDisruptionBudget "all" exists with:
        """
        spec: {minAvailable: 5, selector: {matchLabels: {app: web}}}
        """
      And PodDisruptionBudget "all" soon has:
        | status.observedGeneration | 1 |
      Then these requests, one after another, get these answers:
        | request                      | using      | type  | with                                                         | answer | returns                                      |
        | POST the eviction of Pod "a" | dryRun=All |       | {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}} | 201    |                                              |
        | PATCH the status of Pod "a"  |            | merge | status: {phase: Running}                                     | 200    |                                              |
        | POST the eviction of Pod "a" | dryRun=All |       | {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}} | 429    | details.causes[*].reason: [DisruptionBudget] |
        | PATCH the status of Pod "a"  |            | merge | status: {phase: Failed}                                      | 200    |                                              |
        | POST the eviction of Pod "a" | dryRun=All |       | {apiVersion: policy/v1, kind: Eviction, metadata: {name: a}} | 201    |                                              |
        | POST Pod "b"                 |            |       | metadata: {labels: {app: web}, finalizers: [a.example/keep]} | 201    |                                              |
        | PATCH the status of Pod "b"  |            | merge | status: {phase: Running}                                     | 200    |                                              |
        | DELETE Pod "b"               |            |       |                                                              | 200    |                                              |
        | POST the eviction of Pod "b" | dryRun=All |       | {apiVersion: policy/v1, kind: Eviction, metadata: {name: b}} | 201    |                                              |
