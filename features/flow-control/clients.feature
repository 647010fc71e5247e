@flow-control @subject:client @client-requires:throttling
Feature: A client that is turned away
  A server with no room answers 429, and says when to come back.

  Background:
    Given the client reaches the cluster through a recording proxy

  @APF-024
  Rule: On 429 the client waits for Retry-After seconds and sends the request again, ten times at most

    Scenario: A client succeeds on its last retry after 429
      Given ConfigMap "a" exists
      And the proxy itself answers:
        | request                 | times | status | Retry-After |
        | GET /api/v1/namespaces/ | 10    | 429    | 0           |
      When the client runs `kubectl get configmap a`
      Then the client sends "GET /api/v1/namespaces/$NAMESPACE/configmaps/a" 11 times

    Scenario: A client fails when its last retry gets 429
      Given ConfigMap "a" exists
      And the proxy itself answers:
        | request                 | times | status | Retry-After |
        | GET /api/v1/namespaces/ | 11    | 429    | 0           |
      When the client runs `kubectl get configmap a`
      Then the client fails
      When the client runs `kubectl get configmap a`
      Then the client's output has:
        | metadata.name | a |
