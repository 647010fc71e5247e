@api
Feature: What a pod's spec must not say
  A workload's template is held to the rules of a pod, so a mistake is refused before any pod is made from it.

  @API-600
  Rule: A container's mounts and devices must fit the pod's volumes, and each other

    Scenario Outline: A mount or a device that does not fit is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec:
          template:
            spec:
              volumes: [{name: v}, {name: w}, {name: disk, persistentVolumeClaim: {claimName: a}}, {name: spare, persistentVolumeClaim: {claimName: b}}]
              containers: [{name: app, image: "$IMAGE", <fields>}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                    | reason   |
        | spec.template.spec.containers[0].<field> | <reason> |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                          | fields                                                                               | field                       | reason             | saying                                                                               |
        | two mounts at one path        | volumeMounts: [{name: v, mountPath: /a}, {name: w, mountPath: /a}]                   | volumeMounts[1].mountPath   | FieldValueInvalid  | must be unique                                                                       |
        | two kinds of subpath          | volumeMounts: [{name: v, mountPath: /a, subPath: a, subPathExpr: b}]                 | volumeMounts[0].subPathExpr | FieldValueInvalid  | subPathExpr and subPath are mutually exclusive                                       |
        | a device of no volume         | volumeDevices: [{name: other, devicePath: /dev/a}]                                   | volumeDevices[0].name       | FieldValueNotFound | spec.template.spec.containers[0].volumeDevices[0].name: Not found: \"other\"         |
        | a device that is no claim     | volumeDevices: [{name: v, devicePath: /dev/a}]                                       | volumeDevices[0].name       | FieldValueInvalid  | can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode |
        | a device without a path       | volumeDevices: [{name: disk, devicePath: ""}]                                        | volumeDevices[0].devicePath | FieldValueRequired | Required value                                                                       |
        | a device path that steps back | volumeDevices: [{name: disk, devicePath: /dev/../a}]                                 | volumeDevices[0].devicePath | FieldValueInvalid  | can not contain backsteps ('..')                                                     |
        | one device twice              | volumeDevices: [{name: disk, devicePath: /dev/a}, {name: disk, devicePath: /dev/b}]  | volumeDevices[1].name       | FieldValueInvalid  | must be unique                                                                       |
        | two devices at one path       | volumeDevices: [{name: disk, devicePath: /dev/a}, {name: spare, devicePath: /dev/a}] | volumeDevices[1].devicePath | FieldValueInvalid  | must be unique                                                                       |

      @detail
      Examples: Where the path is not quite the field's
        | case                          | fields                                                                                                                     | field                          | reason              | saying                                                                     |
        | propagation without privilege | volumeMounts: [{name: v, mountPath: /a, mountPropagation: Bidirectional}]                                                  | volumeMounts.mountPropagation  | FieldValueForbidden | Bidirectional mount propagation is available only to privileged containers |
        | recursive but writable        | volumeMounts: [{name: v, mountPath: /a, recursiveReadOnly: Enabled}]                                                       | volumeMounts.recursiveReadOnly | FieldValueForbidden | may only be specified when readOnly is true                                |
        | recursive and propagated      | volumeMounts: [{name: v, mountPath: /a, readOnly: true, recursiveReadOnly: IfPossible, mountPropagation: HostToContainer}] | volumeMounts.recursiveReadOnly | FieldValueForbidden | may only be specified when mountPropagation is None or not specified       |

    Scenario: A volume is not both mounted and used as a device
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec:
          template:
            spec:
              volumes: [{name: v}, {name: w}, {name: disk, persistentVolumeClaim: {claimName: a}}, {name: spare, persistentVolumeClaim: {claimName: b}}]
              containers: [{name: app, image: "$IMAGE", volumeMounts: [{name: disk, mountPath: /a}], volumeDevices: [{name: disk, devicePath: /dev/a}]}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                                  | reason            |
        | spec.template.spec.containers[0].volumeDevices[0].name | FieldValueInvalid |
        | spec.template.spec.containers[0].volumeMounts[0].name  | FieldValueInvalid |
      And the response is 422 Invalid, saying "must not already exist in volumeDevices … must not already exist in volumeMounts"

    Scenario: A mount and a device do not share a path
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec:
          template:
            spec:
              volumes: [{name: v}, {name: w}, {name: disk, persistentVolumeClaim: {claimName: a}}, {name: spare, persistentVolumeClaim: {claimName: b}}]
              containers: [{name: app, image: "$IMAGE", volumeMounts: [{name: v, mountPath: /a}], volumeDevices: [{name: disk, devicePath: /a}]}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                                        | reason            |
        | spec.template.spec.containers[0].volumeDevices[0].devicePath | FieldValueInvalid |
        | spec.template.spec.containers[0].volumeMounts[0].mountPath   | FieldValueInvalid |
      And the response is 422 Invalid, saying "must not already exist as a path in volumeDevices … must not already exist as a path in volumeMounts"

    Scenario Outline: Mounts and devices that fit are accepted
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec:
          template:
            spec:
              volumes: [{name: v}, {name: w}, {name: disk, persistentVolumeClaim: {claimName: a}}, {name: spare, persistentVolumeClaim: {claimName: b}}]
              containers: [{name: app, image: "$IMAGE", <fields>}]
        """
      Then the response is 201 Created

      Examples:
        | case                       | fields                                                                                                                         |
        | two devices beside a mount | volumeMounts: [{name: v, mountPath: /a}], volumeDevices: [{name: disk, devicePath: /dev/a}, {name: spare, devicePath: /dev/b}] |
        | recursive and read-only    | volumeMounts: [{name: v, mountPath: /a, readOnly: true, recursiveReadOnly: Enabled, mountPropagation: None}]                   |

  @API-601
  Rule: A container's security context must be well formed, and must not contradict itself

    Scenario Outline: A faulty security context is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", securityContext: {<fields>}}]}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                    | reason   |
        | spec.template.spec.containers[0].<field> | <reason> |

      Examples:
        | case                                    | fields                                                                | field                                             | reason             |
        | a local seccomp profile without a file  | seccompProfile: {type: Localhost}                                     | securityContext.seccompProfile.localhostProfile   | FieldValueRequired |
        | a file for the default seccomp profile  | seccompProfile: {type: RuntimeDefault, localhostProfile: a}           | securityContext.seccompProfile.localhostProfile   | FieldValueInvalid  |
        | a seccomp file outside the folder       | seccompProfile: {type: Localhost, localhostProfile: ../a}             | securityContext.seccompProfile.localhostProfile   | FieldValueInvalid  |
        | a name for the default AppArmor profile | appArmorProfile: {type: RuntimeDefault, localhostProfile: a}          | securityContext.appArmorProfile.localhostProfile  | FieldValueInvalid  |
        | a padded AppArmor profile               | appArmorProfile: {type: Localhost, localhostProfile: " a"}            | securityContext.appArmorProfile.localhostProfile  | FieldValueInvalid  |
        | no escalation, with the right to all    | allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]} | securityContext                                   | FieldValueInvalid  |
        | an empty Windows user                   | windowsOptions: {runAsUserName: ""}                                   | securityContext.windowsOptions.runAsUserName      | FieldValueInvalid  |
        | a Windows user with a colon             | windowsOptions: {runAsUserName: "a:b"}                                | securityContext.windowsOptions.runAsUserName      | FieldValueInvalid  |
        | a Windows user of dots                  | windowsOptions: {runAsUserName: ".."}                                 | securityContext.windowsOptions.runAsUserName      | FieldValueInvalid  |
        | a domain without a user                 | windowsOptions: {runAsUserName: 'shop\\'}                             | securityContext.windowsOptions.runAsUserName      | FieldValueInvalid  |
        | two domains                             | windowsOptions: {runAsUserName: 'a\\b\\c'}                            | securityContext.windowsOptions.runAsUserName      | FieldValueInvalid  |
        | a malformed domain                      | windowsOptions: {runAsUserName: '.shop\\ann'}                         | securityContext.windowsOptions.runAsUserName      | FieldValueInvalid  |
        | empty credentials                       | windowsOptions: {gmsaCredentialSpec: ""}                              | securityContext.windowsOptions.gmsaCredentialSpec | FieldValueInvalid  |

    Scenario Outline: A sound security context is accepted
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", securityContext: {<fields>}}]}}}
        """
      Then the response is 201 Created

      Examples:
        | case                               | fields                                                                                                            |
        | a Windows user in a domain         | windowsOptions: {runAsUserName: 'shop.example\\ann', gmsaCredentialSpec: a}                                       |
        | local profiles                     | seccompProfile: {type: Localhost, localhostProfile: a/b}, appArmorProfile: {type: Localhost, localhostProfile: a} |
        | no escalation, with a lesser right | allowPrivilegeEscalation: false, capabilities: {add: [NET_BIND_SERVICE]}                                          |

  @API-602
  Rule: A pod's settings must agree with its operating system, and with what it shares with its node

    Scenario Outline: A setting that the rest of the pod rules out is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {<fields>}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                      | reason   |
        | spec.template.spec.<field> | <reason> |
      And the response is 422 Invalid, saying "<saying>"

      Examples:
        | case                               | fields                                                                                                                    | field                                   | reason                 | saying                                                                            |
        | a system without a name            | os: {name: ""}                                                                                                            | os.name                                 | FieldValueRequired     | Required value                                                                    |
        | an unknown system                  | os: {name: plan9}                                                                                                         | os                                      | FieldValueNotSupported | supported values: \"linux\", \"windows\"                                          |
        | Windows options on Linux           | os: {name: linux}, securityContext: {windowsOptions: {runAsUserName: ann}}                                                | securityContext.windowsOptions          | FieldValueForbidden    | windows options cannot be set for a linux pod                                     |
        | a user id on Windows               | os: {name: windows}, securityContext: {runAsUser: 1}                                                                      | securityContext.runAsUser               | FieldValueForbidden    | cannot be set for a windows pod                                                   |
        | a container's user id on Windows   | os: {name: windows}, containers: [{name: app, image: "$IMAGE", securityContext: {runAsUser: 1}}]                          | containers[0].securityContext.runAsUser | FieldValueForbidden    | cannot be set for a windows pod                                                   |
        | another port on the node's network | hostNetwork: true, containers: [{name: app, image: "$IMAGE", ports: [{containerPort: 80, hostPort: 81}]}]                 | containers[0].ports[0].hostPort         | FieldValueInvalid      | must match `containerPort` when `hostNetwork` is true                             |
        | one port of the node twice         | containers: [{name: app, image: "$IMAGE", ports: [{containerPort: 80, hostPort: 90}, {containerPort: 81, hostPort: 90}]}] | containers[0].ports[1].hostPort         | FieldValueDuplicate    | Duplicate value                                                                   |
        | a sysctl of the node's network     | hostNetwork: true, securityContext: {sysctls: [{name: net.core.somaxconn, value: "1"}]}                                   | securityContext.sysctls[0].name         | FieldValueInvalid      | may not be specified when 'hostNetwork' is true                                   |
        | a sysctl of the node's memory      | hostIPC: true, securityContext: {sysctls: [{name: kernel.shmmax, value: "1"}]}                                            | securityContext.sysctls[0].name         | FieldValueInvalid      | may not be specified when 'hostIPC' is true                                       |
        | a sysctl twice                     | securityContext: {sysctls: [{name: a.b, value: "1"}, {name: a.b, value: "2"}]}                                            | securityContext.sysctls[1].name         | FieldValueDuplicate    | Duplicate value                                                                   |
        | a sysctl without a name            | securityContext: {sysctls: [{name: "", value: "1"}]}                                                                      | securityContext.sysctls[0].name         | FieldValueRequired     | Required value                                                                    |
        | a malformed sysctl                 | securityContext: {sysctls: [{name: a..b, value: "1"}]}                                                                    | securityContext.sysctls[0].name         | FieldValueInvalid      | must have at most 253 characters and match regex                                  |
        | no resolver at all                 | dnsPolicy: None                                                                                                           | dnsConfig                               | FieldValueRequired     | must provide `dnsConfig` when `dnsPolicy` is None                                 |
        | a resolver without a server        | dnsPolicy: None, dnsConfig: {searches: [shop.example]}                                                                    | dnsConfig.nameservers                   | FieldValueRequired     | must provide at least one DNS nameserver when `dnsPolicy` is None                 |
        | a resolver option without a name   | dnsConfig: {options: [{value: "1"}]}                                                                                      | dnsConfig.options[0]                    | FieldValueRequired     | must not be empty                                                                 |
        | a malformed search domain          | dnsConfig: {searches: [Shop..example]}                                                                                    | dnsConfig.searches[0]                   | FieldValueInvalid      | a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters |
        | a debugger in a template           | ephemeralContainers: [{name: debug, image: "$IMAGE"}]                                                                     | ephemeralContainers                     | FieldValueForbidden    | ephemeral containers not allowed in pod template                                  |

      @detail
      Examples: Where the path is not quite the field's
        | case                   | fields                                     | field                                 | reason            | saying                                                   |
        | two process namespaces | hostPID: true, shareProcessNamespace: true | securityContext.shareProcessNamespace | FieldValueInvalid | ShareProcessNamespace and HostPID cannot both be enabled |

      @since:1.34
      Examples:
        | case                            | fields                              | field       | reason              | saying                    |
        | own users on the node's network | hostUsers: false, hostNetwork: true | hostNetwork | FieldValueForbidden | when `hostUsers` is false |

    Scenario Outline: Settings that agree are accepted
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {<fields>}}}
        """
      Then the response is 201 Created

      Examples:
        | case                             | fields                                                                                                  |
        | Windows options on Windows       | os: {name: windows}, securityContext: {windowsOptions: {runAsUserName: ann}}                            |
        | a user id on Linux               | os: {name: linux}, securityContext: {runAsUser: 1}                                                      |
        | sysctls of the pod's own         | securityContext: {sysctls: [{name: net.core.somaxconn, value: "1"}, {name: kernel.shmmax, value: "1"}]} |
        | a search domain with a final dot | dnsConfig: {searches: [shop.example.]}                                                                  |

  @API-603
  Rule: A variable takes its value from exactly one source, which must be one that a kubelet can read

    Scenario Outline: A faulty source of variables is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", <fields>}]}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                    | reason   |
        | spec.template.spec.containers[0].<field> | <reason> |
      And the response is 422 Invalid, saying '<saying>'

      Examples:
        | case                     | fields                                                                                             | field                                     | reason                 | saying                                                                                       |
        | no source                | env: [{name: A, valueFrom: {}}]                                                                    | env[0].valueFrom                          | FieldValueInvalid      | must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`     |
        | two sources              | env: [{name: A, valueFrom: {secretKeyRef: {name: a, key: a}, configMapKeyRef: {name: a, key: a}}}] | env[0].valueFrom                          | FieldValueInvalid      | may not have more than one field specified at a time                                         |
        | no field                 | env: [{name: A, valueFrom: {fieldRef: {fieldPath: ""}}}]                                           | env[0].valueFrom.fieldRef.fieldPath       | FieldValueRequired     | Required value                                                                               |
        | an unknown field         | env: [{name: A, valueFrom: {fieldRef: {fieldPath: spec.colour}}}]                                  | env[0].valueFrom.fieldRef.fieldPath       | FieldValueInvalid      | error converting fieldPath: field label not supported: spec.colour                           |
        | all labels at once       | env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.labels}}}]                              | env[0].valueFrom.fieldRef.fieldPath       | FieldValueNotSupported | supported values: "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName"     |
        | a key of what is no map  | env: [{name: A, valueFrom: {fieldRef: {fieldPath: "metadata.name['a']"}}}]                         | env[0].valueFrom.fieldRef.fieldPath       | FieldValueInvalid      | field label does not support subscript: metadata.name[\'a\']                                 |
        | another version          | env: [{name: A, valueFrom: {fieldRef: {apiVersion: v2, fieldPath: metadata.name}}}]                | env[0].valueFrom.fieldRef.fieldPath       | FieldValueInvalid      | error converting fieldPath: unsupported pod version: v2                                      |
        | CPU in kibibytes         | env: [{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1Ki}}}]              | env[0].valueFrom.resourceFieldRef.divisor | FieldValueInvalid      | only divisor\'s values 1m and 1 are supported with the cpu resource                          |
        | memory in thousandths    | env: [{name: A, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1m}}}]            | env[0].valueFrom.resourceFieldRef.divisor | FieldValueInvalid      | only divisor\'s values 1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei are supported |
        | a key that leads upwards | env: [{name: A, valueFrom: {configMapKeyRef: {name: a, key: ..a}}}]                                | env[0].valueFrom.configMapKeyRef.key      | FieldValueInvalid      | must not start with \'..\'                                                                   |
        | no whole source          | envFrom: [{prefix: A}]                                                                             | envFrom                                   | FieldValueInvalid      | must specify one of: `configMapRef` or `secretRef`                                           |
        | two whole sources        | envFrom: [{configMapRef: {name: a}, secretRef: {name: a}}]                                         | envFrom                                   | FieldValueInvalid      | may not have more than one field specified at a time                                         |

    Scenario: A source that a kubelet can read is accepted: huge pages in mebibytes
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", env: [{name: A, valueFrom: {resourceFieldRef: {resource: limits.hugepages-2Mi, divisor: 1Mi}}}]}]}}}
        """
      Then the response is 201 Created

  @API-604
  Rule: Devices and huge pages are asked for in whole units, with a limit that equals the request

    Scenario Outline: An amount that cannot be given is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", resources: {<fields>}}]}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                    | reason   |
        | spec.template.spec.containers[0].<field> | <reason> |

      Examples:
        | case                         | fields                                                       | field                             | reason              |
        | half a device                | limits: {example.com/gpu: 500m}                              | resources.limits[example.com/gpu] | FieldValueInvalid   |
        | a device without a limit     | requests: {example.com/gpu: 1}                               | resources.limits                  | FieldValueRequired  |
        | fewer devices than the limit | requests: {example.com/gpu: 1}, limits: {example.com/gpu: 2} | resources.requests                | FieldValueInvalid   |
        | half a page                  | limits: {cpu: 1, hugepages-2Mi: 3Mi}                         | resources.limits[hugepages-2Mi]   | FieldValueInvalid   |
        | pages and nothing else       | limits: {hugepages-2Mi: 2Mi}                                 | resources                         | FieldValueForbidden |

    Scenario Outline: A whole amount is accepted
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {containers: [{name: app, image: "$IMAGE", resources: {<fields>}}]}}}
        """
      Then the response is 201 Created

      Examples:
        | case                         | fields                                                       |
        | two pages beside memory      | limits: {memory: 1Gi, hugepages-2Mi: 4Mi}                    |
        | as many devices as the limit | requests: {example.com/gpu: 2}, limits: {example.com/gpu: 2} |

  @API-605 @since:1.34
  Rule: A container uses only the claims that its pod has, and each once

    Scenario Outline: A faulty use of a claim is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec:
          template:
            spec:
              resourceClaims: [{name: gpu, resourceClaimName: a}]
              containers: [{name: app, image: "$IMAGE", resources: {claims: <fields>}}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                    | reason   |
        | spec.template.spec.containers[0].<field> | <reason> |

      Examples:
        | case                      | fields                                             | field                       | reason              |
        | an unknown claim          | [{name: other}]                                    | resources.claims[0]         | FieldValueNotFound  |
        | a claim twice             | [{name: gpu}, {name: gpu}]                         | resources.claims[1]         | FieldValueDuplicate |
        | a request twice           | [{name: gpu, request: a}, {name: gpu, request: a}] | resources.claims[1]         | FieldValueDuplicate |
        | a request after the whole | [{name: gpu}, {name: gpu, request: a}]             | resources.claims[1]         | FieldValueDuplicate |
        | the whole after a request | [{name: gpu, request: a}, {name: gpu}]             | resources.claims[1]         | FieldValueDuplicate |
        | a malformed request       | [{name: gpu, request: A}]                          | resources.claims[0].request | FieldValueInvalid   |

    Scenario: A sound use of a claim is accepted: two requests of one claim
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec:
          template:
            spec:
              resourceClaims: [{name: gpu, resourceClaimName: a}]
              containers: [{name: app, image: "$IMAGE", resources: {claims: [{name: gpu, request: a}, {name: gpu, request: b}]}}]
        """
      Then the response is 201 Created

  @API-606 @since:1.34
  Rule: A pod's own resources and claims must be well formed, and leave room for its containers

    Scenario Outline: Faulty resources of a pod are refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {<fields>}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                      | reason   |
        | spec.template.spec.<field> | <reason> |
      And the response is 422 Invalid, saying '<saying>'

      Examples:
        | case                           | fields                                                                                                       | field                               | reason                 | saying                                                                             |
        | a claim from two sources       | resourceClaims: [{name: a, resourceClaimName: a, resourceClaimTemplateName: a}]                              | resourceClaims[0]                   | FieldValueInvalid      | at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified |
        | a claim from none              | resourceClaims: [{name: a}]                                                                                  | resourceClaims[0]                   | FieldValueInvalid      | must specify one of: `resourceClaimName`, `resourceClaimTemplateName`              |
        | two claims of one name         | resourceClaims: [{name: a, resourceClaimName: a}, {name: a, resourceClaimName: b}]                           | resourceClaims[1].name              | FieldValueDuplicate    | Duplicate value                                                                    |
        | storage for the whole pod      | resources: {limits: {ephemeral-storage: 1Gi}}                                                                | resources.limits[ephemeral-storage] | FieldValueNotSupported | supported values: "cpu", "hugepages-", "memory"                                    |
        | less than a container requests | resources: {requests: {cpu: 1}}, containers: [{name: app, image: "$IMAGE", resources: {requests: {cpu: 2}}}] | resources.requests[cpu]             | FieldValueInvalid      | must be greater than or equal to aggregate container requests of 2                 |
        | resources of a Windows pod     | os: {name: windows}, resources: {limits: {cpu: 1}}                                                           | resources                           | FieldValueForbidden    | may not be set for a windows pod                                                   |

      @detail
      Examples: Where the path is not quite the field's
        | case                          | fields                                                                                                   | field                               | reason            | saying                                        |
        | less than a container's limit | resources: {limits: {cpu: 1}}, containers: [{name: app, image: "$IMAGE", resources: {limits: {cpu: 2}}}] | resources.containers[0][cpu].limits | FieldValueInvalid | must be less than or equal to pod limits of 1 |

    Scenario: Resources that just suffice are accepted: as much as a container has
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {resources: {requests: {cpu: 1}, limits: {cpu: 2}}, containers: [{name: app, image: "$IMAGE", resources: {requests: {cpu: 1}, limits: {cpu: 2}}}]}}}
        """
      Then the response is 201 Created

  @API-607
  Rule: Tolerations, affinities and spread constraints must each make sense

    Scenario Outline: A wish for a place that makes no sense is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {<fields>}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                      | reason   |
        | spec.template.spec.<field> | <reason> |

      Examples:
        | case                                  | fields                                                                                                                                                        | field                                                                                    | reason              |
        | a time for a taint that evicts nobody | tolerations: [{key: a, effect: NoSchedule, tolerationSeconds: 1}]                                                                                             | tolerations[0].effect                                                                    | FieldValueInvalid   |
        | least domains for a mere preference   | topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: ScheduleAnyway, minDomains: 2}]                                                   | topologySpreadConstraints[0].minDomains                                                  | FieldValueInvalid   |
        | label keys without a selector         | topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [a]}]                                              | topologySpreadConstraints[0].matchLabelKeys                                              | FieldValueForbidden |
        | a key to match and to differ          | affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}, matchLabelKeys: [a], mismatchLabelKeys: [a]}]}} | affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys[0] | FieldValueInvalid   |

      @detail
      Examples: Where the path is not quite the field's
        | case                         | fields                                                                                                                                                      | field                                                         | reason              |
        | a value for any key          | tolerations: [{operator: Equal, value: a}]                                                                                                                  | tolerations[0].operator                                       | FieldValueInvalid   |
        | a value that need only exist | tolerations: [{key: a, operator: Exists, value: a}]                                                                                                         | tolerations[0].operator                                       | FieldValueInvalid   |
        | a malformed value            | tolerations: [{key: a, value: "a b"}]                                                                                                                       | tolerations[0].operator                                       | FieldValueInvalid   |
        | one spread twice             | topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule}, {maxSkew: 2, topologyKey: a, whenUnsatisfiable: DoNotSchedule}] | topologySpreadConstraints[0].{topologyKey, whenUnsatisfiable} | FieldValueDuplicate |

  @API-608
  Rule: A volume's source must say all that is needed to find it, in one way

    Scenario Outline: An incomplete or ambiguous source is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {volumes: [{name: v, <fields>}]}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                                 | reason   |
        | spec.template.spec.volumes[0].<field> | <reason> |

      Examples:
        | case                           | fields                                                                                                                               | field                                       | reason                 |
        | a relative NFS path            | nfs: {server: a.example, path: data}                                                                                                 | nfs.path                                    | FieldValueInvalid      |
        | a malformed iSCSI name         | iscsi: {targetPortal: a.example, iqn: disk, lun: 0}                                                                                  | iscsi.iqn                                   | FieldValueInvalid      |
        | an iSCSI unit out of range     | iscsi: {targetPortal: a.example, iqn: "iqn.2001-04.com.example:a", lun: 256}                                                         | iscsi.lun                                   | FieldValueInvalid      |
        | CHAP without a secret          | iscsi: {targetPortal: a.example, iqn: "iqn.2001-04.com.example:a", lun: 0, chapAuthSession: true}                                    | iscsi.secretRef                             | FieldValueRequired     |
        | no Fibre Channel target        | fc: {}                                                                                                                               | fc.targetWWNs                               | FieldValueRequired     |
        | two kinds of target            | fc: {targetWWNs: [a], wwids: [b], lun: 0}                                                                                            | fc.targetWWNs                               | FieldValueInvalid      |
        | a target without a unit        | fc: {targetWWNs: [a]}                                                                                                                | fc.lun                                      | FieldValueRequired     |
        | no Flocker dataset             | flocker: {}                                                                                                                          | flocker                                     | FieldValueRequired     |
        | a dataset named twice          | flocker: {datasetName: a, datasetUUID: b}                                                                                            | flocker                                     | FieldValueInvalid      |
        | a dataset with a slash         | flocker: {datasetName: a/b}                                                                                                          | flocker.datasetName                         | FieldValueInvalid      |
        | no Quobyte registry            | quobyte: {registry: "", volume: a}                                                                                                   | quobyte.registry                            | FieldValueRequired     |
        | a registry without a port      | quobyte: {registry: a.example, volume: a}                                                                                            | quobyte.registry                            | FieldValueInvalid      |
        | a managed disk at a URL        | azureDisk: {kind: Managed, diskName: a, diskURI: "https://a.example/a.vhd"}                                                          | azureDisk.diskURI                           | FieldValueNotSupported |
        | a reserved option              | flexVolume: {driver: a/b, options: {kubernetes.io/a: b}}                                                                             | flexVolume.options[kubernetes.io/a]         | FieldValueInvalid      |
        | a negative size                | emptyDir: {sizeLimit: -1Gi}                                                                                                          | emptyDir.sizeLimit                          | FieldValueForbidden    |
        | a file of no field             | downwardAPI: {items: [{path: a}]}                                                                                                    | downwardAPI                                 | FieldValueRequired     |
        | two sources in one projection  | projected: {sources: [{secret: {name: a}, configMap: {name: a}}]}                                                                    | projected.sources[0]                        | FieldValueForbidden    |
        | two projections at one path    | projected: {sources: [{secret: {name: a, items: [{key: a, path: a}]}}, {configMap: {name: a, items: [{key: a, path: a}]}}]}          | projected                                   | FieldValueInvalid      |
        | a name for the pod's own claim | ephemeral: {volumeClaimTemplate: {metadata: {name: a}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}} | ephemeral.volumeClaimTemplate.metadata.name | FieldValueForbidden    |

    Scenario Outline: A complete source is accepted
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {spec: {volumes: [{name: v, <fields>}]}}}
        """
      Then the response is 201 Created

      Examples:
        | case                  | fields                                                                                                                   |
        | an NFS share          | nfs: {server: a.example, path: /data}                                                                                    |
        | the last iSCSI unit   | iscsi: {targetPortal: a.example, iqn: "iqn.2001-04.com.example:a", lun: 255, initiatorName: "iqn.2001-04.com.example:b"} |
        | a target and its unit | fc: {targetWWNs: [a], lun: 0}                                                                                            |
        | a world-wide id       | fc: {wwids: [a]}                                                                                                         |
        | two registries        | quobyte: {registry: "a.example:1,b.example:2", volume: a}                                                                |
        | a dataset by name     | flocker: {datasetName: a}                                                                                                |
        | a managed disk        | azureDisk: {kind: Managed, diskName: a, diskURI: /subscriptions/a}                                                       |
        | a driver's own option | flexVolume: {driver: a/b, options: {example.com/a: b}}                                                                   |

  @API-609
  Rule: The annotations that Kubernetes reads on a pod are validated as fields are

    Scenario Outline: A faulty annotation is refused
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {metadata: {annotations: {<fields>}}}}
        """
      Then the response is 422 Invalid for these causes:
        | field                 | reason   |
        | spec.template.<field> | <reason> |

      @detail
      Examples: Where the path is not quite the field's
        | case                        | fields                                                                | field                                                             | reason            |
        | a cost that is no number    | controller.kubernetes.io/pod-deletion-cost: high                      | annotations[controller.kubernetes.io/pod-deletion-cost]           | FieldValueInvalid |
        | a cost beyond 32 bits       | controller.kubernetes.io/pod-deletion-cost: "2147483648"              | annotations[controller.kubernetes.io/pod-deletion-cost]           | FieldValueInvalid |
        | a cost with a leading zero  | controller.kubernetes.io/pod-deletion-cost: "01"                      | annotations[controller.kubernetes.io/pod-deletion-cost]           | FieldValueInvalid |
        | a mirror without a node     | kubernetes.io/config.mirror: a                                        | annotations[kubernetes.io/config.mirror]                          | FieldValueInvalid |
        | an unknown seccomp profile  | seccomp.security.alpha.kubernetes.io/pod: strict                      | annotations.seccomp.security.alpha.kubernetes.io/pod              | FieldValueInvalid |
        | an unknown AppArmor profile | container.apparmor.security.beta.kubernetes.io/app: strict            | annotations[container.apparmor.security.beta.kubernetes.io/app]   | FieldValueInvalid |
        | a profile for no container  | container.apparmor.security.beta.kubernetes.io/other: runtime/default | annotations[container.apparmor.security.beta.kubernetes.io/other] | FieldValueInvalid |

    Scenario Outline: A sound annotation is accepted
      When I create Deployment "a" using "dryRun=All" with:
        """
        spec: {template: {metadata: {annotations: {<fields>}}}}
        """
      Then the response is 201 Created

      Examples:
        | case                     | fields                                                          |
        | the lowest cost          | controller.kubernetes.io/pod-deletion-cost: "-2147483648"       |
        | a local AppArmor profile | container.apparmor.security.beta.kubernetes.io/app: localhost/a |
        | Docker's seccomp profile | seccomp.security.alpha.kubernetes.io/pod: docker/default        |

  @API-610
  Rule: A pod's deadline can only come closer, and while it has a gate its choice of nodes can only narrow

    Scenario Outline: An update that would give a pod more freedom is refused
      Given Pod "a" exists with:
        """
        spec:
          activeDeadlineSeconds: 600
          schedulingGates: [{name: example.com/wait}]
          nodeSelector: {disk: fast}
          affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}
        """
      When I send Pod "a" this merge patch:
        """
        spec: {<fields>}
        """
      Then the response is 422 Invalid for these causes:
        | field   | reason   |
        | <field> | <reason> |

      Examples:
        | case                          | fields                                                                                                                                                  | field                                                                                          | reason            |
        | a later deadline              | activeDeadlineSeconds: 601                                                                                                                              | spec.activeDeadlineSeconds                                                                     | FieldValueInvalid |
        | no deadline                   | activeDeadlineSeconds: null                                                                                                                             | spec.activeDeadlineSeconds                                                                     | FieldValueInvalid |
        | another value in the selector | nodeSelector: {disk: slow}                                                                                                                              | spec.nodeSelector                                                                              | FieldValueInvalid |
        | another expression            | affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: b, operator: Exists}]}]}}}     | spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0] | FieldValueInvalid |
        | a further term                | affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}, {}]}}} | spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms    | FieldValueInvalid |

    Scenario Outline: An update that gives a pod less freedom is accepted
      Given Pod "a" exists with:
        """
        spec:
          activeDeadlineSeconds: 600
          schedulingGates: [{name: example.com/wait}]
          nodeSelector: {disk: fast}
          affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}]}]}}}
        """
      When I send Pod "a" this merge patch:
        """
        spec: {<fields>}
        """
      Then the response is 200 OK

      Examples:
        | case                 | fields                                                                                                                                                                          |
        | an earlier deadline  | activeDeadlineSeconds: 599                                                                                                                                                      |
        | a further label      | nodeSelector: {zone: a}                                                                                                                                                         |
        | a further expression | affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Exists}, {key: b, operator: Exists}]}]}}} |
