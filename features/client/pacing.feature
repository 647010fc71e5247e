@client @subject:client @client-requires:throttling
Feature: How a client paces its requests
  A client holds itself back with token buckets, and waits when the server asks it to.

  Background:
    Given the client reaches the cluster through a recording proxy

  @CLI-006 @detail
  Rule: Discovery has a bucket of its own, with a burst of 300 and 50 more each second

    Scenario: Discovery of 400 more groups keeps to discovery's own rate
      Discovery's requests are concurrent, and kubectl then lets a few dozen more through than its bucket holds.

      Given the proxy adds 400 API groups to discovery
      When the client runs `kubectl api-resources`
      Then its discovery requests keep to a burst of 350 and then 50 a second
      And its discovery requests outrun a burst of 300 and then 10 a second

  @CLI-007 @detail
  Rule: The requests of one REST client share a bucket with a burst of 10 and 5 more each second

    Scenario: Getting twenty objects by name keeps to the client's rate
      Given the file "many.yaml" describes 20 ConfigMaps, and $NAMES lists them
      And the client runs `kubectl create -f many.yaml`
      When the client runs `kubectl get configmap $NAMES`
      Then its resource requests keep to a burst of 10 and then 5 a second

  @CLI-008 @myth @detail @exclusive:all @client-requires:commands
  Rule: A command that makes a REST client for each object is not held to that rate
    Myth: All requests of a kubectl command share one limit of 5 a second.

    Scenario Outline: Fifty manifests are sent faster than one REST client's rate
      Given the file "many.yaml" describes 50 ConfigMaps, and $NAMES lists them
      When the client runs `kubectl <case> -f many.yaml --validate=false`
      Then its write requests outrun a burst of 10 and then 5 a second

      Examples:
        | case   |
        | create |
        | apply  |

  @CLI-009
  Rule: A request that finds the bucket empty is delayed, and not dropped

    Scenario: Requests beyond the client's burst are delayed and still sent
      Given the file "many.yaml" describes 15 ConfigMaps, and $NAMES lists them
      And the client runs `kubectl create -f many.yaml`
      When the client runs `kubectl get configmap $NAMES`
      Then the last of the client's requests has:
        | request | GET /api/v1/namespaces/$NAMESPACE/configmaps/map-15 |
        | status  | 200                                                 |

  @CLI-010 @client-requires:rate-settings
  Rule: A program can choose its client's rate, where zero means the default and a negative rate no limit

    Background:
      Given the file "many.yaml" describes 20 ConfigMaps, and $NAMES lists them
      And the client runs `kubectl create -f many.yaml`

    Scenario Outline: A client keeps to the rate that its program chose
      When the client runs `kubectl get configmap $NAMES --qps=<qps> --burst=<burst>`
      Then its resource requests keep to a burst of <real burst> and then <rate> a second

      Examples:
        | case    | qps | burst | real burst | rate |
        | zero    | 0   | 0     | 10         | 5    |
        | its own | 2   | 4     | 4          | 2    |

    @exclusive:all
    Scenario: A client with a negative rate has no limit
      When the client runs `kubectl get configmap $NAMES --qps=-1`
      Then its resource requests outrun a burst of 10 and then 5 a second

  @CLI-011
  Rule: After 429 with Retry-After the client waits that long and tries again, and the user sees only the result

    Scenario Outline: The client waits out two 429s and then succeeds
      Given ConfigMap "a" exists
      And the proxy itself answers:
        | request                      | times | status | Retry-After |
        | <method> /api/v1/namespaces/ | 2     | 429    | 1           |
      When the client runs `kubectl <command>`
      Then the client sends these resource requests:
        | status   |
        | 429      |
        | 429      |
        | <status> |
      And its resource requests are at least 1 second apart

      Examples:
        | case    | method | command                | status |
        | a read  | GET    | get configmap a        | 200    |
        | a write | POST   | run web --image $IMAGE | 201    |

  @CLI-012 @detail
  Rule: A client gives up on a throttled request after ten retries

    Scenario: The client gives up on a server that always answers 429
      Given the proxy itself answers:
        | request                 | status | Retry-After |
        | GET /api/v1/namespaces/ | 429    | 0           |
      When the client runs `kubectl get configmap a`
      Then the client fails, saying "the proxy says no"
      And the client sends "GET /api/v1/namespaces/$NAMESPACE/configmaps/a" 11 times

  @CLI-037 @detail
  Rule: A client retries only 429 and 5xx, and only with Retry-After in seconds

    Background:
      Given ConfigMap "a" exists

    Scenario: The client retries a 503 with Retry-After
      Given the proxy itself answers:
        | request                 | times | status | Retry-After |
        | GET /api/v1/namespaces/ | 1     | 503    | 0           |
      When the client runs `kubectl get configmap a`
      Then the client sends "GET /api/v1/namespaces/$NAMESPACE/configmaps/a" 2 times

    Scenario Outline: The client does not retry a final refusal
      Given the proxy itself answers:
        | request                 | times | status   | Retry-After |
        | GET /api/v1/namespaces/ | 1     | <status> | <header>    |
      When the client runs `kubectl get configmap a`
      Then the client fails
      And the client sends "GET /api/v1/namespaces/$NAMESPACE/configmaps/a" 1 time

      Examples:
        | case                   | status | header                        |
        | 429 without the header | 429    |                               |
        | 503 without the header | 503    |                               |
        | a date                 | 429    | Mon, 01 Jan 2001 00:00:00 GMT |
        | 403 with the header    | 403    | 0                             |
