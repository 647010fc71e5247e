@client @subject:client @client-requires:commands
Feature: How a client learns what a server offers
  Discovery tells it the resources, and OpenAPI their fields. Both are kept on disk for the next command.

  Background:
    Given the client reaches the cluster through a recording proxy
    And the file "a.yaml" describes ConfigMap "a"

  @CLI-001
  Rule: Two requests for aggregated discovery come before the first for a resource

    Scenario: With an empty cache, two discovery requests come first
      When the client runs `kubectl get secret`
      Then the client sends these requests:
        | request                                   | headers.accept                      |
        | GET /api                                  | (contains) as=APIGroupDiscoveryList |
        | GET /apis                                 | (contains) as=APIGroupDiscoveryList |
        | GET /api/v1/namespaces/$NAMESPACE/secrets |                                     |

  @CLI-002 @myth @detail
  Rule: Apply fetches OpenAPI first, and only for the manifest's group, and discovery second
    Myth: kubectl apply fetches discovery first, and OpenAPI afterwards.

    Scenario: With an empty cache, apply fetches OpenAPI and then discovery
      When the client runs `kubectl apply -f a.yaml --server-side`
      Then the client sends these requests:
        | request                                          | query.hash |
        | GET /openapi/v3                                  |            |
        | GET /openapi/v3/api/v1                           | (present)  |
        | GET /api                                         |            |
        | GET /apis                                        |            |
        | PATCH /api/v1/namespaces/$NAMESPACE/configmaps/a |            |

  @CLI-003 @client-requires:disk-cache
  Rule: Discovery is cached on disk, for each server

    Scenario: A second command takes discovery from the disk cache
      When the client runs `kubectl get secret`
      And the client runs `kubectl get secret`
      Then the client sends no discovery requests
      And there are some files under "~/.kube/cache/discovery/$HOST_PORT"

  @CLI-004 @client-requires:disk-cache
  Rule: An OpenAPI document is downloaded once, and later only the index is asked for

    Scenario: A second apply asks only for the OpenAPI index
      When the client runs `kubectl apply -f a.yaml`
      And the client runs `kubectl apply -f a.yaml`
      Then the client sends these OpenAPI requests:
        | request         |
        | GET /openapi/v3 |
      And there are some files under "~/.kube/cache/http"

  @CLI-005
  Rule: The client itself refuses a kind or version that discovery does not list

    Scenario Outline: The client refuses a manifest of an unknown type
      Given the file "a.yaml" holds:
        """
        ---
        {apiVersion: <apiVersion>, kind: <kind>, metadata: {name: a}}
        """
      When the client runs `kubectl apply -f a.yaml`
      Then the client fails, saying 'no matches for kind "<kind>" in version "<apiVersion>"'
      And the client sends no write requests
      When the file "a.yaml" describes ConfigMap "a"
      And the client runs `kubectl apply -f a.yaml`
      Then the client reports "configmap/a created"

      Examples:
        | case    | apiVersion     | kind    |
        | version | batch/v2alpha1 | CronJob |
        | kind    | v1             | Nothing |

  @CLI-032 @client-requires:disk-cache
  Rule: Cached discovery is trusted for six hours

    Background:
      Given the client runs `kubectl get secret`

    Scenario: A discovery cache just under six hours old is used with no request
      Given the files under "~/.kube/cache/discovery" are 350 minutes old
      When the client runs `kubectl get secret`
      Then the client sends no discovery requests

    Scenario Outline: An old or corrupt discovery cache is checked against the server
      Given the files under "~/.kube/cache/discovery" are <state>
      When the client runs `kubectl get secret`
      Then the client sends these discovery requests:
        | request   | headers.if-none-match |
        | GET /api  | (present)             |
        | GET /apis | (present)             |

      Examples:
        | case    | state           |
        | too old | 370 minutes old |
        | corrupt | corrupt         |

  @CLI-033 @client-requires:disk-cache
  Rule: A name that the cache lacks makes the client ask again

    Background:
      Given the client runs `kubectl get secret`

    Scenario: A kind that was defined after discovery was cached is found
      Given the custom kind Widget is defined
      And Widget "a" exists
      When the client runs `kubectl get widgets.$GROUP a`
      Then the client's output has:
        | metadata.uid | $UID |

    Scenario: A name that stays unknown fails after one new discovery
      When the client runs `kubectl get nothings`
      Then the client fails, saying "nothings"
      And the client sends "GET /api" 1 time

    Scenario Outline: Commands that list the API always ask the server
      When the client runs `kubectl <case>`
      Then the client's output has:
        | text | (contains) <line> |
      And the client sends "GET /api" 1 time

      Examples:
        | case          | line             |
        | api-resources | deployments.apps |
        | api-versions  | apps/v1          |

  @CLI-034 @client-requires:disk-cache
  Rule: The discovery and OpenAPI caches can be moved to another folder

    Scenario Outline: The client writes its caches to the folder that it is given
      Given the variable KUBECACHEDIR is "<variable>"
      When the client runs `kubectl apply -f a.yaml <flag>`
      Then there are some files under "moved/discovery"
      And there are some files under "moved/http"
      And there are no files under "~/.kube/cache"

      Examples:
        | case          | variable | flag              |
        | by a flag     |          | --cache-dir moved |
        | by a variable | moved    |                   |

  @CLI-035
  Rule: Without aggregated discovery the client asks about each group version

    Scenario: Against a server without aggregated discovery, each group version is fetched
      Given the proxy hides aggregated discovery
      When the client runs `kubectl get deployment`
      Then the client sends "GET /api/v1" 1 time
      And the client sends "GET /apis/apps/v1" 1 time
      And the client sends "GET /apis/batch/v1" 1 time

  @CLI-036
  Rule: Without OpenAPI v3 the client uses v2, and without either it cannot validate

    Scenario: The client falls back to OpenAPI v2
      Given the proxy itself answers:
        | request         | status |
        | GET /openapi/v3 | 404    |
      When the client runs `kubectl apply -f a.yaml`
      Then the client reports "configmap/a created"
      And the client sends "GET /openapi/v2" 1 time

    Scenario: Without any OpenAPI, apply fails unless validation is off
      Given the proxy itself answers:
        | request      | status |
        | GET /openapi | 404    |
      When the client runs `kubectl apply -f a.yaml`
      Then the client fails, saying "openapi"
      And ConfigMap "a" does not exist
      When the client runs `kubectl apply -f a.yaml --validate=false`
      Then the client reports "configmap/a created"
