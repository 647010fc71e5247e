@api
Feature: What the server makes of a valid object
  It fills in what is left out, spells quantities one way, and warns of what is allowed but probably not meant.

  @API-120
  Rule: Defaults reach into every part that is given, however deep

    Scenario Outline: An incomplete part of an object gets its defaults
      When I create <kind> "a" using "dryRun=All" with:
        """
        <fields>
        """
      Then the response is 201 Created with:
        | <field> | <value> |

      Examples:
        | case              | kind          | fields                                                                    | field                                              | value                     |
        | an affinity       | Service       | spec: {sessionAffinity: ClientIP}                                         | spec.sessionAffinityConfig.clientIP.timeoutSeconds | 10800                     |
        | a volume's source | Deployment    | spec: {template: {spec: {volumes: [{name: v}]}}}                          | spec.template.spec.volumes[0].emptyDir             | {}                        |
        | a file's mode     | Job           | spec: {template: {spec: {volumes: [{name: v, secret: {secretName: a}}]}}} | spec.template.spec.volumes[0].secret.defaultMode   | 420                       |
        | a direction       | NetworkPolicy | spec: {egress: [{}]}                                                      | spec.policyTypes                                   | [Ingress, Egress]         |
        | a limit           | LimitRange    | spec: {limits: [{type: Container, max: {cpu: "2"}}]}                      | spec.limits[0].defaultRequest.cpu                  | "2"                       |
        | a group           | RoleBinding   | {roleRef: {kind: Role, name: a}, subjects: [{kind: User, name: ann}]}     | subjects[0].apiGroup                               | rbac.authorization.k8s.io |

  @API-121
  Rule: A quantity comes back in its canonical spelling

    Scenario Outline: A request in a template comes back in its canonical spelling
      When I create StatefulSet "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", resources: {requests: {<resource>: <sent>}}}]}}}
        """
      Then the response is 201 Created with:
        | spec.template.spec.containers[0].resources.requests.<resource> | <stored> |

      Examples:
        | case                   | resource | sent     | stored |
        | whole units            | cpu      | 2000m    | "2"    |
        | a number               | cpu      | 0.25     | 250m   |
        | less than a thousandth | cpu      | "0.0001" | 1m     |
        | a larger suffix        | memory   | 3000M    | 3G     |
        | a binary fraction      | memory   | 1.5Gi    | 1536Mi |

  @API-122 @detail
  Rule: A write that is probably a slip succeeds, with a warning that names the field

    Scenario Outline: A probable slip gets a warning that names the field
      When I create <kind> "a" using "dryRun=All" with:
        """
        spec: <spec>
        """
      Then the response is 201 Created
      And the response has these headers:
        | Warning | (contains) <field> |

      Examples:
        | case              | kind       | spec                                                                                                  | field                                                     |
        | a variable twice  | Deployment | {template: {spec: {containers: [{name: app, image: "$IMAGE", env: [{name: A}, {name: A}]}]}}}         | spec.template.spec.containers[0].env[1]                   |
        | a tenth of a byte | Job        | {template: {spec: {containers: [{name: app, image: "$IMAGE", resources: {limits: {memory: 100m}}}]}}} | spec.template.spec.containers[0].resources.limits[memory] |
        | an outdated label | DaemonSet  | {template: {spec: {nodeSelector: {beta.kubernetes.io/os: linux}}}}                                    | spec.template.spec.nodeSelector[beta.kubernetes.io/os]    |
        | a name, no effect | Service    | {externalName: shop.example}                                                                          | spec.externalName                                         |
