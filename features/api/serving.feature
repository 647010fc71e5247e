@api
Feature: How the API server is reached
  One HTTPS port serves everything. A path names a group, a version and a resource, and each level describes itself.

  @API-001
  Rule: The API is served over HTTPS only

    Scenario: A request over TLS is answered
      When I send GET "/version"
      Then the response is 200 OK with:
        | major | "1" |

    @detail
    Scenario: Plain HTTP on the TLS port gets 400
      Given my requests use no TLS
      When I send GET "/version"
      Then the response is 400

  @API-002 @myth @requires:component-flags
  Rule: No flag opens a port without TLS and authentication
    Myth: --insecure-port opens a port with plain HTTP.
    The flag stopped working in 1.20, and is gone since 1.24.

    Scenario Outline: The server refuses to start with a removed flag for an insecure port
      When I start an API server with "<flag>=<value>"
      Then it refuses to start, saying "unknown flag: <flag>"

      Examples:
        | case    | flag                    | value     |
        | port    | --insecure-port         | 0         |
        | address | --insecure-bind-address | 127.0.0.1 |

  @API-003 @myth
  Rule: The server describes its API in OpenAPI documents, and has no page to browse them
    Myth: --enable-swagger-ui serves a page on which to browse the API.

    Scenario Outline: The server serves its OpenAPI documents
      When I send GET "<path>"
      Then the response is 200 OK with:
        | <field> | (present) |

      Examples:
        | case              | path                     | field                                               |
        | version 2         | /openapi/v2              | definitions['io.k8s.api.core.v1.Pod']               |
        | version 3 index   | /openapi/v3              | paths['apis/apps/v1'].serverRelativeURL             |
        | version 3 of apps | /openapi/v3/apis/apps/v1 | components.schemas['io.k8s.api.apps.v1.Deployment'] |

    @detail
    Scenario: An OpenAPI document with a wrong hash redirects to the right one
      When I send GET "/openapi/v3/api/v1?hash=0"
      Then the response is 301
      And I note the response's "Location" as $CURRENT
      When I send GET "$CURRENT"
      Then the response has these headers:
        | Cache-Control | public, immutable |
        | ETag          | (present)         |

    Scenario Outline: The server has no Swagger UI
      When I send GET "<path>"
      Then the response is 404

      Examples:
        | case     | path          |
        | page     | /swagger-ui/  |
        | document | /swagger.json |

    @requires:component-flags
    Scenario: The server refuses the flag for a Swagger UI
      When I start an API server with "--enable-swagger-ui=true"
      Then it refuses to start, saying "unknown flag: --enable-swagger-ui"

  @API-004
  Rule: Core kinds live under /api/v1, and all others under /apis/GROUP/VERSION

    Scenario Outline: A kind is listed under its own group's path
      When I send GET "<root>/namespaces/$NAMESPACE/<resource>"
      Then the response is 200 OK with:
        | apiVersion | <apiVersion> |
        | kind       | <kind>       |

      Examples:
        | case       | root          | resource    | apiVersion | kind           |
        | Pod        | /api/v1       | pods        | v1         | PodList        |
        | Deployment | /apis/apps/v1 | deployments | apps/v1    | DeploymentList |

    Scenario Outline: A kind is not found under another group's path
      When I send GET "<path>"
      Then the response is 404

      Examples:
        | case                    | path                |
        | a group called core     | /apis/core/v1/pods  |
        | Deployments in the core | /api/v1/deployments |

  @API-005
  Rule: A request is routed by group, version and resource, and each level has a discovery document

    Scenario Outline: Each level of the API has a discovery document
      When I send GET "<path>"
      Then the response is 200 OK with:
        | kind    | <kind>             |
        | <field> | (contains) <entry> |

      Examples:
        | case            | path          | kind            | field                    | entry             |
        | core versions   | /api          | APIVersions     | versions                 | v1                |
        | groups          | /apis         | APIGroupList    | groups[*].name           | apps              |
        | one group       | /apis/apps    | APIGroup        | versions[*].groupVersion | apps/v1           |
        | its resources   | /apis/apps/v1 | APIResourceList | resources[*].name        | deployments       |
        | its subresource | /apis/apps/v1 | APIResourceList | resources[*].name        | deployments/scale |

    Scenario Outline: An unknown group, version or resource is not served
      When I send GET "<path>"
      Then the response is <status>

      Examples:
        | case     | path                         | status       |
        | group    | /apis/nothing.example/v1/any | 404          |
        | version  | /apis/apps/v9/deployments    | 404 NotFound |
        | resource | /apis/apps/v1/nothings       | 404 NotFound |

  @API-006 @myth
  Rule: CronJobs are served in batch/v1 alone
    Myth: CronJobs are created in batch/v2alpha1 or batch/v1beta1.
    Those went in 1.21 and 1.25.

    Scenario: A CronJob is created in batch/v1
      When I create CronJob "nightly" as batch/v1
      Then the response is 201 Created with:
        | apiVersion | batch/v1 |
        | kind       | CronJob  |

    Scenario Outline: A removed version of CronJobs gets 404
      When I create CronJob "nightly" as batch/<case>
      Then the response is 404 NotFound

      Examples:
        | case     |
        | v2alpha1 |
        | v1beta1  |

  @API-007
  Rule: A namespaced object is addressed in its namespace, and its body must agree with the URL

    Scenario: A list across namespaces finds the objects of each
      Given Secret "a-$ID" exists with:
        """
        metadata: {labels: {owner: $ID}}
        """
      And Secret "b-$ID" in namespace "$OTHER_NAMESPACE" exists with:
        """
        metadata: {labels: {owner: $ID}}
        """
      When I list Secrets
      Then the response lists "a-$ID"
      When I list Secrets in all namespaces using "labelSelector=owner=$ID"
      Then the response is 200 OK with:
        | items[*].metadata.name | (in any order) [a-$ID, b-$ID] |

    Scenario: A body that names another namespace gets 400
      When I create ConfigMap "a" with:
        """
        metadata: {namespace: elsewhere}
        """
      Then the response is 400 BadRequest
      And ConfigMap "a" does not exist

    Scenario: A body that names another object gets 400
      Given ConfigMap "a" exists
      When I replace ConfigMap "a" with:
        """
        metadata: {name: b}
        """
      Then the response is 400 BadRequest
      And ConfigMap "b" does not exist

    Scenario: A create in a missing namespace gets 404
      When I create ConfigMap "a" in namespace "missing-$ID"
      Then the response is 404 NotFound with:
        | details.kind | namespaces |

  @API-025 @requires:component-flags
  Rule: A request is audited even when authorization refuses it

    Scenario: A refused anonymous request for Secrets is audited
      Given the API server's file "policy.yaml" holds:
        """
        apiVersion: audit.k8s.io/v1
        kind: Policy
        rules:
        - level: Metadata
          resources: [{resources: [secrets]}]
        """
      And the API server runs with "--audit-policy-file=policy.yaml --audit-log-path=audit.log"
      And my requests carry no credentials
      When I list Secrets
      Then the response is 403 Forbidden
      And I note the response's "Audit-Id" as $AUDIT_ID
      And the events in the audit log "audit.log" for the request "$AUDIT_ID" soon are, in order:
        | stage            | user.username    | verb | objectRef.resource | responseStatus.code | annotations['authorization.k8s.io/decision'] |
        | RequestReceived  | system:anonymous | list | secrets            | (absent)            | (absent)                                     |
        | ResponseComplete | system:anonymous | list | secrets            | 403                 | forbid                                       |

  @API-026
  Rule: A request that outlasts its deadline gets 504, but a watch has no such deadline
    A late write may instead lose its connection, since two parts of the server then race to answer.

    @requires:callbacks
    Scenario: A read that a webhook holds past its deadline gets 504
      Given a conversion webhook that never answers
      And the custom kind Widget is defined with:
        """
        versions: [{name: v1}, {name: v2}]
        conversion: $WEBHOOK
        """
      And Widget "a" exists
      When I read Widget "a" as v2 using "timeout=1s"
      Then the response is 504 Timeout

    Scenario: A watch outlives a request timeout of one millisecond
      When I watch Secrets using "timeout=1ms"
      And I create Secret "later"
      Then the watch delivers:
        | type  | name  |
        | ADDED | later |
