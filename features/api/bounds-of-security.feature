@api
Feature: The limits of security contexts
  Most rows change the container of a Deployment, whose template is held to the rules of a pod.

  @API-917
  Rule: Security contexts take only sound ids, profiles and Windows names

    Scenario: Ids fit in 31 bits, and a container that may not escalate asks for nothing that would
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].securityContext" get these answers:
        | with                                                                  | causes              |
        | runAsUser: -1                                                         | .runAsUser Invalid  |
        | runAsUser: 0                                                          | none                |
        | runAsUser: 2147483647                                                 | none                |
        | runAsUser: 2147483648                                                 | .runAsUser Invalid  |
        | runAsGroup: -1                                                        | .runAsGroup Invalid |
        | runAsGroup: 0                                                         | none                |
        | runAsGroup: 2147483647                                                | none                |
        | runAsGroup: 2147483648                                                | .runAsGroup Invalid |
        | procMount: Default                                                    | none                |
        | allowPrivilegeEscalation: true, capabilities: {add: [CAP_SYS_ADMIN]}  | none                |
        | allowPrivilegeEscalation: true, capabilities: {add: [NET_ADMIN]}      | none                |
        | allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]} | . Invalid           |
        | allowPrivilegeEscalation: false, capabilities: {add: [NET_ADMIN]}     | none                |
        | allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}          | none                |
      And dry runs that create Deployment "a" at "spec.template.spec.securityContext" get these answers:
        | with                                | causes                                |
        | runAsUser: -1                       | .runAsUser Invalid                    |
        | runAsGroup: -1                      | .runAsGroup Invalid                   |
        | fsGroup: -1                         | .fsGroup Invalid                      |
        | supplementalGroups: [0, -1]         | .supplementalGroups[1] Invalid        |
        | fsGroupChangePolicy: Always         | none                                  |
        | fsGroupChangePolicy: OnRootMismatch | none                                  |
        | fsGroupChangePolicy: Never          | .fsGroupChangePolicy NotSupported     |
        | supplementalGroupsPolicy: Merge     | none                                  |
        | supplementalGroupsPolicy: Strict    | none                                  |
        | seLinuxChangePolicy: Recursive      | none                                  |
        | seccompProfile: {type: Other}       | .seccompProfile.type NotSupported     |
        | appArmorProfile: {type: Other}      | .appArmorProfile.type NotSupported    |
        | windowsOptions: {runAsUserName: ""} | .windowsOptions.runAsUserName Invalid |

    @since:1.33
    Scenario: The mount of proc and the policies for groups and SELinux take only their listed values
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].securityContext" get these answers:
        | with                | causes                  |
        | procMount: Unmasked | .procMount Invalid      |
        | procMount: Other    | .procMount NotSupported |
      And dry runs that create Deployment "a" at "spec.template.spec.securityContext" get these answers:
        | with                            | causes                                 |
        | supplementalGroupsPolicy: Loose | .supplementalGroupsPolicy NotSupported |
        | seLinuxChangePolicy: Never      | .seLinuxChangePolicy NotSupported      |

    Scenario: Only a profile of the type Localhost has a name
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].securityContext" get these answers:
        | with                                                             | causes                                                                      |
        | seccompProfile: {type: ""}                                       | .seccompProfile.type Required                                               |
        | seccompProfile: {type: Other}                                    | .seccompProfile.type NotSupported                                           |
        | seccompProfile: {type: Localhost}                                | .seccompProfile.localhostProfile Required                                   |
        | seccompProfile: {type: Unconfined}                               | none                                                                        |
        | seccompProfile: {type: RuntimeDefault}                           | none                                                                        |
        | seccompProfile: {type: Localhost, localhostProfile: a/b}         | none                                                                        |
        | seccompProfile: {type: Unconfined, localhostProfile: a}          | .seccompProfile.localhostProfile Invalid                                    |
        | seccompProfile: {type: RuntimeDefault, localhostProfile: a}      | .seccompProfile.localhostProfile Invalid                                    |
        | seccompProfile: {type: Other, localhostProfile: a}               | .seccompProfile.localhostProfile Invalid, .seccompProfile.type NotSupported |
        | appArmorProfile: {type: ""}                                      | .appArmorProfile.type Required                                              |
        | appArmorProfile: {type: Other}                                   | .appArmorProfile.type NotSupported                                          |
        | appArmorProfile: {type: Localhost}                               | .appArmorProfile.localhostProfile Required                                  |
        | appArmorProfile: {type: Unconfined}                              | none                                                                        |
        | appArmorProfile: {type: RuntimeDefault}                          | none                                                                        |
        | appArmorProfile: {type: Localhost, localhostProfile: a/b}        | none                                                                        |
        | appArmorProfile: {type: Unconfined, localhostProfile: a}         | .appArmorProfile.localhostProfile Invalid                                   |
        | appArmorProfile: {type: RuntimeDefault, localhostProfile: a}     | .appArmorProfile.localhostProfile Invalid                                   |
        | appArmorProfile: {type: Other, localhostProfile: a}              | .appArmorProfile.type NotSupported                                          |
        | seccompProfile: {type: Localhost, localhostProfile: /a}          | .seccompProfile.localhostProfile Invalid                                    |
        | seccompProfile: {type: Localhost, localhostProfile: ../a}        | .seccompProfile.localhostProfile Invalid                                    |
        | appArmorProfile: {type: Localhost, localhostProfile: " a"}       | .appArmorProfile.localhostProfile Invalid                                   |
        | appArmorProfile: {type: Localhost, localhostProfile: (4095 × a)} | none                                                                        |
        | appArmorProfile: {type: Localhost, localhostProfile: (4096 × a)} | .appArmorProfile.localhostProfile TooLong                                   |

    Scenario: A Windows user is a name with an optional domain
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].securityContext.windowsOptions" get these answers:
        | with                                                        | causes                          |
        | runAsUserName: ""                                           | .runAsUserName Invalid          |
        | runAsUserName: a                                            | none                            |
        | runAsUserName: "a\\tb"                                      | .runAsUserName Invalid          |
        | runAsUserName: (104 × a)                                    | none                            |
        | runAsUserName: (105 × a)                                    | .runAsUserName Invalid          |
        | runAsUserName: ". ."                                        | .runAsUserName Invalid          |
        | runAsUserName: .a                                           | none                            |
        | runAsUserName: a.                                           | none                            |
        | runAsUserName: a@b                                          | .runAsUserName Invalid          |
        | runAsUserName: a\\b\\c                                      | .runAsUserName Invalid          |
        | runAsUserName: a\\                                          | .runAsUserName Invalid          |
        | runAsUserName: '\\ann'                                      | .runAsUserName Invalid          |
        | runAsUserName: 'NT AUTHORITY\\ann'                          | none                            |
        | runAsUserName: '.a\\ann'                                    | .runAsUserName Invalid          |
        | runAsUserName: 'a:b\\ann'                                   | .runAsUserName Invalid          |
        | runAsUserName: ':a\\ann'                                    | .runAsUserName Invalid          |
        | runAsUserName: '(15 × _)\\ann'                              | none                            |
        | runAsUserName: '(16 × _)\\ann'                              | .runAsUserName Invalid          |
        | runAsUserName: '(63 × a)\\ann'                              | none                            |
        | runAsUserName: '(64 × a)\\ann'                              | .runAsUserName Invalid          |
        | runAsUserName: 'A-1.example-domain.com\\ann'                | none                            |
        | runAsUserName: 'example-domain.com.\\ann'                   | .runAsUserName Invalid          |
        | runAsUserName: 'example-domain.-com\\ann'                   | .runAsUserName Invalid          |
        | runAsUserName: 'example-domain.c_m\\ann'                    | .runAsUserName Invalid          |
        | runAsUserName: '(63 × a).(63 × a).(63 × a).(63 × a)\\ann'   | none                            |
        | runAsUserName: '(63 × a).(63 × a).(63 × a).(62 × a).a\\ann' | .runAsUserName Invalid          |
        | gmsaCredentialSpecName: a                                   | none                            |
        | gmsaCredentialSpecName: A                                   | .gmsaCredentialSpecName Invalid |
        | gmsaCredentialSpec: ""                                      | .gmsaCredentialSpec Invalid     |
        | gmsaCredentialSpec: (65536 × a)                             | none                            |
        | gmsaCredentialSpec: (65537 × a)                             | .gmsaCredentialSpec Invalid     |

    Scenario: A sysctl is well formed, and does not touch a namespace that the pod shares with its node
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                                                          | causes                                                                             |
        | securityContext: {sysctls: [{name: "", value: a}]}                            | .securityContext.sysctls[0].name Required                                          |
        | securityContext: {sysctls: [{name: a, value: a}]}                             | none                                                                               |
        | securityContext: {sysctls: [{name: a-b.c_d/e0, value: a}]}                    | none                                                                               |
        | securityContext: {sysctls: [{name: abc.def, value: a}]}                       | none                                                                               |
        | securityContext: {sysctls: [{name: A, value: a}]}                             | .securityContext.sysctls[0].name Invalid                                           |
        | securityContext: {sysctls: [{name: a., value: a}]}                            | .securityContext.sysctls[0].name Invalid                                           |
        | securityContext: {sysctls: [{name: .a, value: a}]}                            | .securityContext.sysctls[0].name Invalid                                           |
        | securityContext: {sysctls: [{name: a-.b, value: a}]}                          | .securityContext.sysctls[0].name Invalid                                           |
        | securityContext: {sysctls: [{name: a.-b, value: a}]}                          | .securityContext.sysctls[0].name Invalid                                           |
        | securityContext: {sysctls: [{name: a.b-, value: a}]}                          | .securityContext.sysctls[0].name Invalid                                           |
        | securityContext: {sysctls: [{name: (253 × a), value: a}]}                     | none                                                                               |
        | securityContext: {sysctls: [{name: (254 × a), value: a}]}                     | .securityContext.sysctls[0].name Invalid                                           |
        | securityContext: {sysctls: [(2 × {name: a, value: a},)]}                      | .securityContext.sysctls[1].name Duplicate                                         |
        | securityContext: {sysctls: [(2 × {name: a#, value: a},)]}                     | none                                                                               |
        | securityContext: {sysctls: [(2 × {name: A, value: a},)]}                      | .securityContext.sysctls[0].name Invalid, .securityContext.sysctls[1].name Invalid |
        | hostNetwork: true, securityContext: {sysctls: [{name: net.a, value: a}]}      | .securityContext.sysctls[0].name Invalid                                           |
        | hostNetwork: true, securityContext: {sysctls: [{name: net/a, value: a}]}      | .securityContext.sysctls[0].name Invalid                                           |
        | hostNetwork: true, securityContext: {sysctls: [{name: network.a, value: a}]}  | none                                                                               |
        | hostNetwork: true, securityContext: {sysctls: [{name: a.net.b, value: a}]}    | none                                                                               |
        | hostNetwork: true, securityContext: {sysctls: [{name: kernel.sem, value: a}]} | none                                                                               |
        | hostIPC: true, securityContext: {sysctls: [{name: kernel.sem, value: a}]}     | .securityContext.sysctls[0].name Invalid                                           |
        | hostIPC: true, securityContext: {sysctls: [{name: kernel.sema, value: a}]}    | none                                                                               |
        | hostIPC: true, securityContext: {sysctls: [{name: kernel/shmmax, value: a}]}  | .securityContext.sysctls[0].name Invalid                                           |
        | hostIPC: true, securityContext: {sysctls: [{name: kernel.msgmax, value: a}]}  | .securityContext.sysctls[0].name Invalid                                           |
        | hostIPC: true, securityContext: {sysctls: [{name: fs.mqueue.a, value: a}]}    | .securityContext.sysctls[0].name Invalid                                           |
        | hostIPC: true, securityContext: {sysctls: [{name: a.kernel.sem, value: a}]}   | none                                                                               |
        | hostIPC: true, securityContext: {sysctls: [{name: net.a, value: a}]}          | none                                                                               |
