@api
Feature: Fields that the API server acts on
  A server can store each of these and do nothing about it. Each scenario looks for what the field does.

  @API-740
  Rule: matchLabelKeys and mismatchLabelKeys add the pod's own labels to the selector of its affinity

    @since:1.31
    Scenario: A pod's affinity selects its own track, and other tenants than its own
      When I create Pod "a" using "dryRun=All" with:
        """
        metadata: {labels: {track: new, tenant: blue}}
        spec:
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - {topologyKey: kubernetes.io/hostname, labelSelector: {}, matchLabelKeys: [track, missing], mismatchLabelKeys: [tenant]}
        """
      Then the response is 201 with:
        | spec.affinity.podAntiAffinity.*[0].labelSelector.matchExpressions | [[{key: track, operator: In, values: [new]}, {key: tenant, operator: NotIn, values: [blue]}]] |

  @API-741
  Rule: A claim's dataSource and dataSourceRef each fill in the other

    Scenario Outline: A claim that names its source in one field has it in both
      When I create PersistentVolumeClaim "copy" using "dryRun=All" with:
        """
        spec:
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
          <case>: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: monday}
        """
      Then the response is 201 with:
        | spec.<other> | {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: monday} |

      Examples:
        | case          | other         |
        | dataSource    | dataSourceRef |
        | dataSourceRef | dataSource    |

  @API-742
  Rule: A load balancer that keeps traffic local gets a port for health checks, which no other Service can have

    Scenario: A health check's port is taken until the policy changes
      When I create Service "a" with:
        """
        spec: {type: LoadBalancer, loadBalancerClass: example.com/none, externalTrafficPolicy: Local}
        """
      And I note the response's "spec.healthCheckNodePort" as $PORT
      And I create Service "b" with:
        """
        spec: {type: NodePort, ports: [{port: 80, nodePort: $PORT}]}
        """
      Then the response is 422 Invalid
      When I send Service "a" this merge patch:
        """
        spec: {externalTrafficPolicy: Cluster}
        """
      Then the response is 200 OK with:
        | spec.healthCheckNodePort | (absent) |

  @API-743
  Rule: A token is bound only to the very object that its request names, and says when it ends

    Scenario: A request that names another uid gets no token
      Given ServiceAccount "robot" exists
      And Secret "anchor" exists
      When I send POST "/api/v1/namespaces/$NAMESPACE/serviceaccounts/robot/token" with this "application/yaml" body:
        """
        apiVersion: authentication.k8s.io/v1
        kind: TokenRequest
        spec: {boundObjectRef: {apiVersion: v1, kind: Secret, name: anchor, uid: 00000000-0000-4000-8000-000000000000}}
        """
      Then the response is 409 Conflict
      When I send POST "/api/v1/namespaces/$NAMESPACE/serviceaccounts/robot/token" with this "application/yaml" body:
        """
        apiVersion: authentication.k8s.io/v1
        kind: TokenRequest
        spec: {boundObjectRef: {apiVersion: v1, kind: Secret, name: anchor, uid: $UID}}
        """
      Then the response is 201 with:
        | status.token               | (present) |
        | status.expirationTimestamp | (present) |

  @API-744
  Rule: An Event has the same content in both of its groups, under each group's names

    Scenario: An Event of the core group is read in events.k8s.io
      Given Event "a" as v1 exists with:
        """
        involvedObject: {kind: Pod, namespace: $NAMESPACE, name: web}
        reason: Checked
        type: Warning
        count: 7
        firstTimestamp: "2020-01-01T00:00:00Z"
        lastTimestamp: "2020-01-02T00:00:00Z"
        source: {component: checker, host: first}
        """
      Then Event "a" as events.k8s.io/v1 has:
        | regarding.name           | web                               |
        | reason                   | Checked                           |
        | type                     | Warning                           |
        | deprecatedCount          | 7                                 |
        | deprecatedFirstTimestamp | 2020-01-01T00:00:00Z              |
        | deprecatedLastTimestamp  | 2020-01-02T00:00:00Z              |
        | deprecatedSource         | {component: checker, host: first} |
