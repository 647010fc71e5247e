@admission
Feature: Limits on what a namespace may hold
  A LimitRange bounds each object, a ResourceQuota bounds their sum, and Pod Security bounds what a Pod may do.

  @ADM-044 @assumes:no-sidecars @assumes:own-resources
  Rule: A LimitRange fills in a container's missing requests and limits

    Scenario: A container that asks for nothing gets the LimitRange's defaults
      Given LimitRange "usual" exists with:
        """
        spec: {limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 100m}}]}
        """
      When I create Pod "web" using "dryRun=All"
      Then the response soon is 201 with:
        | spec.containers[0].resources                       | {limits: {cpu: 500m}, requests: {cpu: 100m}}                                       |
        | metadata.annotations['kubernetes.io/limit-ranger'] | LimitRanger plugin set: cpu request for container app; cpu limit for container app |

  @ADM-045 @assumes:no-sidecars @assumes:own-resources
  Rule: A LimitRange refuses what is outside its bounds

    Scenario: A LimitRange refuses too little, too much, and too great a ratio
      Given LimitRange "bounds" exists with:
        """
        spec: {limits: [{type: Container, min: {cpu: 100m}, max: {cpu: 1}, maxLimitRequestRatio: {cpu: 2}}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                          | answer | saying                                                                            |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {limits: {cpu: 1}}}]}      | 201    |                                                                                   |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {limits: {cpu: 50m}}}]}    | 403    | minimum cpu usage per Container is 100m, but request is 50m                       |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {limits: {cpu: 2}}}]}      | 403    | maximum cpu usage per Container is 1, but limit is 2                              |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 250m}}}]} | 403    | cpu max limit to request ratio per Container is 2, but provided ratio is 4.000000 |

  @ADM-046 @assumes:own-images @assumes:own-resources @assumes:no-sidecars
  Rule: A ResourceQuota counts what is there, and refuses what would exceed it

    Background:
      Given ResourceQuota "budget" exists with:
        """
        spec: {hard: {requests.cpu: 1, secrets: 1}}
        """
      And ResourceQuota "budget" soon has:
        | status.used | {requests.cpu: "0", secrets: "0"} |
      And these reads and dry runs soon get these answers:
        | verb   | object      | answer | saying                                                   |
        | create | Pod "vague" | 403    | failed quota: budget: must specify requests.cpu for: app |

    Scenario: A quota refuses a second Secret until the first is deleted
      Given Secret "a" exists
      When I create Secret "b"
      Then the response is 403 Forbidden, saying "exceeded quota: budget, requested: secrets=1, used: secrets=1, limited: secrets=1"
      When I delete Secret "a"
      And I create Secret "b"
      Then the response soon is 201

    Scenario: A quota counts a Pod's requests until the Pod ends
      Given Pod "a" exists with:
        """
        spec: {schedulerName: nobody, containers: [{name: app, image: app, resources: {requests: {cpu: 600m}}}]}
        """
      And ResourceQuota "budget" soon has:
        | status.used['requests.cpu'] | 600m |
      When I create Pod "b" using "dryRun=All" with:
        """
        spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 600m}}}]}
        """
      Then the response is 403 Forbidden, saying "requested: requests.cpu=600m, used: requests.cpu=600m, limited: requests.cpu=1"
      When 1 Pod of the image "app" succeeds
      Then ResourceQuota "budget" soon has:
        | status.used['requests.cpu'] | 0 |

  @ADM-047 @assumes:own-resources @assumes:no-sidecars
  Rule: A quota with a scope counts only the Pods in that scope

    Scenario: A scoped quota refuses only Pods without requests
      Given ResourceQuota "none" exists with:
        """
        spec: {hard: {pods: 0}, scopes: [BestEffort]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                       | answer | saying               |
        | create | Pod "a" |                                                                            | 403    | exceeded quota: none |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 1}}}]} | 201    |                      |

    Scenario: A scoped quota refuses only Pods of a priority class
      Given PriorityClass "$ID" exists with:
        """
        value: 5
        """
      And ResourceQuota "none" exists with:
        """
        spec: {hard: {pods: 0}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [$ID]}]}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                           | answer | saying               |
        | create | Pod "a" | spec: {priorityClassName: $ID} | 403    | exceeded quota: none |
        | create | Pod "a" |                                | 201    |                      |

    Scenario: A scoped quota refuses only Pods without a deadline
      Given ResourceQuota "none" exists with:
        """
        spec: {hard: {pods: 0}, scopes: [NotTerminating]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                              | answer | saying               |
        | create | Pod "a" |                                   | 403    | exceeded quota: none |
        | create | Pod "a" | spec: {activeDeadlineSeconds: 60} | 201    |                      |

  @ADM-048
  Rule: A namespace's label chooses the Pod Security level that its Pods must meet

    Scenario: The Pod Security level baseline forbids known ways out of a container
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                              | answer | saying                                                                     |
        | create | Pod "a" |                                                                                                                   | 201    |                                                                            |
        | create | Pod "a" | spec: {hostNetwork: true}                                                                                         | 403    | violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true) |
        | create | Pod "a" | spec: {volumes: [{name: v, hostPath: {path: /}}]}                                                                 | 403    | hostPath volumes (volume "v")                                              |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, securityContext: {privileged: false, capabilities: {add: [SYS_ADMIN]}}}]} | 403    | non-default capabilities                                                   |

    @assumes:no-sidecars
    Scenario: The Pod Security level restricted wants every safeguard spelt out
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | answer | saying                                                                                                                                                                                                             |
        | create | Pod "a" | 403    | allowPrivilegeEscalation != false (container "app" must set securityContext.allowPrivilegeEscalation=false), unrestricted capabilities … must set securityContext.capabilities.drop=["ALL"]), runAsNonRoot != true |
      When I create Pod "a" using "dryRun=All" with:
        """
        spec:
          securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
          containers: [{name: a, image: a, securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]
        """
      Then the response is 201

    Scenario: The Pod Security level baseline forbids the host's PID and IPC namespaces, among others
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                  | answer | saying                              |
        | create | Pod "a" | spec: {hostPID: true, hostIPC: true}                                                  | 403    | (hostPID=true, hostIPC=true)        |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 80}]}]} | 403    | uses hostPort 80                    |
        | create | Pod "a" | spec: {securityContext: {sysctls: [{name: kernel.msgmax, value: "1"}]}}               | 403    | forbidden sysctls (kernel.msgmax)   |
        | create | Pod "a" | spec: {securityContext: {sysctls: [{name: net.ipv4.tcp_syncookies, value: "1"}]}}     | 201    |                                     |
        | create | Pod "a" | spec: {securityContext: {seLinuxOptions: {type: spc_t}}}                              | 403    | seLinuxOptions: type "spc_t"        |
        | create | Pod "a" | spec: {securityContext: {appArmorProfile: {type: Unconfined}}}                        | 403    | forbidden AppArmor profile          |
        | create | Pod "a" | spec: {securityContext: {seccompProfile: {type: Unconfined}}}                         | 403    | seccompProfile.type to "Unconfined" |

    Scenario: The Pod Security level restricted keeps root out
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                           | answer | saying                                              |
        | create | Pod "a" | spec: {securityContext: {runAsUser: 0}}        | 403    | pod must not set runAsUser=0                        |
        | create | Pod "a" | spec: {securityContext: {runAsNonRoot: false}} | 403    | pod must not set securityContext.runAsNonRoot=false |

    @since:1.34
    Scenario: The Pod Security level baseline keeps probes and hooks from calling other hosts
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                   | answer | saying        |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, livenessProbe: {httpGet: {port: 80, host: a.test}}}]}          | 403    | host "a.test" |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, readinessProbe: {tcpSocket: {port: 80, host: b.test}}}]}       | 403    | host "b.test" |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, startupProbe: {httpGet: {port: 80, host: c.test}}}]}           | 403    | host "c.test" |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, lifecycle: {postStart: {httpGet: {port: 80, host: d.test}}}}]} | 403    | host "d.test" |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, lifecycle: {preStop: {httpGet: {port: 80, host: e.test}}}}]}   | 403    | host "e.test" |

  @ADM-049
  Rule: Pod Security only warns about a workload's template, or where the label says warn

    @assumes:no-warnings
    Scenario Outline: Pod Security judges a Pod and a Deployment on the host's network differently
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: <enforce>, pod-security.kubernetes.io/warn: <warn>}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object         | with                                          | answer   | warning            |
        | create | Pod "a"        | spec: {hostNetwork: true}                     | <answer> | <warning>          |
        | create | Deployment "a" | spec: {template: {spec: {hostNetwork: true}}} | 201      | (hostNetwork=true) |

      Examples:
        | case    | enforce    | warn     | answer | warning                                     |
        | warn    | privileged | baseline | 201    | would violate PodSecurity "baseline:latest" |
        | enforce | baseline   | null     | 403    | none                                        |

    Scenario: Pod Security warns about the template within a CronJob
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/warn: baseline}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object      | with                                                                 | answer | warning                   |
        | create | CronJob "a" | spec: {jobTemplate: {spec: {template: {spec: {hostNetwork: true}}}}} | 201    | would violate PodSecurity |

  @ADM-052
  Rule: A quota of node ports counts a load balancer's too, unless it does without them

    Scenario: A quota of no node ports refuses the Services that need one
      Given ResourceQuota "none" exists with:
        """
        spec: {hard: {services.nodeports: 0}}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object      | with                                                             | answer | saying               |
        | create | Service "a" | spec: {type: NodePort}                                           | 403    | exceeded quota: none |
        | create | Service "a" | spec: {type: LoadBalancer}                                       | 403    | exceeded quota: none |
        | create | Service "a" | spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false} | 201    |                      |

  @ADM-800
  Rule: A LimitRange bounds the storage that a claim asks for

    Scenario: A LimitRange refuses a claim that is too small, and one that is too large
      Given LimitRange "bounds" exists with:
        """
        spec: {limits: [{type: PersistentVolumeClaim, min: {storage: 2Gi}, max: {storage: 4Gi}}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object                    | with                                                                           | answer |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2047Mi}}} | 403    |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}    | 201    |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 4Gi}}}    | 201    |
        | create | PersistentVolumeClaim "a" | spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 4097Mi}}} | 403    |

  @ADM-801 @assumes:no-sidecars @assumes:own-resources
  Rule: A LimitRange of the type Pod bounds the sum over a Pod's containers

    Scenario: Two containers that each lie outside a Pod's bounds are judged by their sum
      Given LimitRange "bounds" exists with:
        """
        spec: {limits: [{type: Pod, min: {cpu: 300m}, max: {cpu: 1}}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb   | object  | with                                                                                                                               | answer |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {limits: {cpu: 600m}}}, {name: b, image: a, resources: {limits: {cpu: 600m}}}]} | 403    |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {limits: {cpu: 200m}}}, {name: b, image: a, resources: {limits: {cpu: 200m}}}]} | 201    |
        | create | Pod "a" | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 200m}, limits: {cpu: 1}}}]}                                    | 403    |

  @ADM-802 @assumes:own-security-context
  Rule: A stricter Pod Security label warns of the Pods that are already there, and leaves them

    Scenario: A namespace with two ordinary Pods becomes restricted
      Given I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}
        """
      And Pod "lax-1" exists
      And Pod "lax-2" exists
      And things have settled
      When I send Namespace "$NAMESPACE" this merge patch:
        """
        metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}
        """
      Then the response is 200
      And the response has these headers:
        | Warning | (contains) lax-1 |
      And there are still 2 Pods

  @ADM-2800 @assumes:no-sidecars @assumes:own-resources @detail
  Rule: A LimitRange notes its defaults on a pod only if it has set one

    Scenario: One pod lacks a request, and the other has it
      Given LimitRange "defaults" exists with:
        """
        spec: {limits: [{type: Container, defaultRequest: {cpu: 10m}}]}
        """
      Then dry runs that create Pod "a" get these answers:
        | with                                                                         | returns                                                        |
        | spec: {containers: [{name: a, image: a}]}                                    | metadata.annotations['kubernetes.io/limit-ranger'] = (present) |
        | spec: {containers: [{name: a, image: a, resources: {requests: {cpu: 20m}}}]} | metadata.annotations['kubernetes.io/limit-ranger'] = (absent)  |
