@api
Feature: The limits of security contexts
  Most rows change the container of a Deployment, whose template is held to the rules of a pod.

  @API-917
  Rule: Security contexts take only sound ids, profiles and Windows names

    Scenario: Ids fit in 31 bits, and a container that may not escalate asks for nothing that would
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].securityContext" get these answers:
        | with                                                                  | causes              | saying                                                                              |
        | runAsUser: -1                                                         | .runAsUser Invalid  |                                                                                     |
        | runAsUser: 0                                                          | none                |                                                                                     |
        | runAsUser: 2147483647                                                 | none                |                                                                                     |
        | runAsUser: 2147483648                                                 | .runAsUser Invalid  |                                                                                     |
        | runAsGroup: -1                                                        | .runAsGroup Invalid |                                                                                     |
        | runAsGroup: 0                                                         | none                |                                                                                     |
        | runAsGroup: 2147483647                                                | none                |                                                                                     |
        | runAsGroup: 2147483648                                                | .runAsGroup Invalid |                                                                                     |
        | procMount: Default                                                    | none                |                                                                                     |
        | allowPrivilegeEscalation: true, capabilities: {add: [CAP_SYS_ADMIN]}  | none                |                                                                                     |
        | allowPrivilegeEscalation: true, capabilities: {add: [NET_ADMIN]}      | none                |                                                                                     |
        | allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]} | . Invalid           | cannot set `allowPrivilegeEscalation` to false and `capabilities.Add` CAP_SYS_ADMIN |
        | allowPrivilegeEscalation: false, capabilities: {add: [NET_ADMIN]}     | none                |                                                                                     |
        | allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}          | none                |                                                                                     |
      And dry runs that create Deployment "a" at "spec.template.spec.securityContext" get these answers:
        | with                                | causes                                | saying                                       |
        | runAsUser: -1                       | .runAsUser Invalid                    |                                              |
        | runAsGroup: -1                      | .runAsGroup Invalid                   |                                              |
        | fsGroup: -1                         | .fsGroup Invalid                      |                                              |
        | supplementalGroups: [0, -1]         | .supplementalGroups[1] Invalid        |                                              |
        | fsGroupChangePolicy: Always         | none                                  |                                              |
        | fsGroupChangePolicy: OnRootMismatch | none                                  |                                              |
        | fsGroupChangePolicy: Never          | .fsGroupChangePolicy NotSupported     | supported values: "Always", "OnRootMismatch" |
        | supplementalGroupsPolicy: Merge     | none                                  |                                              |
        | supplementalGroupsPolicy: Strict    | none                                  |                                              |
        | seLinuxChangePolicy: Recursive      | none                                  |                                              |
        | seccompProfile: {type: Other}       | .seccompProfile.type NotSupported     |                                              |
        | appArmorProfile: {type: Other}      | .appArmorProfile.type NotSupported    |                                              |
        | windowsOptions: {runAsUserName: ""} | .windowsOptions.runAsUserName Invalid | cannot be an empty string                    |

    @since:1.33
    Scenario: The mount of proc and the policies for groups and SELinux take only their listed values
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].securityContext" get these answers:
        | with                | causes                  | saying                                  |
        | procMount: Unmasked | .procMount Invalid      |                                         |
        | procMount: Other    | .procMount NotSupported | supported values: "Default", "Unmasked" |
      And dry runs that create Deployment "a" at "spec.template.spec.securityContext" get these answers:
        | with                            | causes                                 | saying                              |
        | supplementalGroupsPolicy: Loose | .supplementalGroupsPolicy NotSupported | supported values: "Merge", "Strict" |
        | seLinuxChangePolicy: Never      | .seLinuxChangePolicy NotSupported      | supported values: "Recursive"       |

    Scenario: Only a profile of the type Localhost has a name
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].securityContext" get these answers:
        | with                                                             | causes                                                                      | saying                                          |
        | seccompProfile: {type: ""}                                       | .seccompProfile.type Required                                               | type is required when seccompProfile is set     |
        | seccompProfile: {type: Other}                                    | .seccompProfile.type NotSupported                                           |                                                 |
        | seccompProfile: {type: Localhost}                                | .seccompProfile.localhostProfile Required                                   | must be set when seccomp type is Localhost      |
        | seccompProfile: {type: Unconfined}                               | none                                                                        |                                                 |
        | seccompProfile: {type: RuntimeDefault}                           | none                                                                        |                                                 |
        | seccompProfile: {type: Localhost, localhostProfile: a/b}         | none                                                                        |                                                 |
        | seccompProfile: {type: Unconfined, localhostProfile: a}          | .seccompProfile.localhostProfile Invalid                                    | can only be set when seccomp type is Localhost  |
        | seccompProfile: {type: RuntimeDefault, localhostProfile: a}      | .seccompProfile.localhostProfile Invalid                                    |                                                 |
        | seccompProfile: {type: Other, localhostProfile: a}               | .seccompProfile.localhostProfile Invalid, .seccompProfile.type NotSupported |                                                 |
        | appArmorProfile: {type: ""}                                      | .appArmorProfile.type Required                                              | type is required when appArmorProfile is set    |
        | appArmorProfile: {type: Other}                                   | .appArmorProfile.type NotSupported                                          |                                                 |
        | appArmorProfile: {type: Localhost}                               | .appArmorProfile.localhostProfile Required                                  | must be set when AppArmor type is Localhost     |
        | appArmorProfile: {type: Unconfined}                              | none                                                                        |                                                 |
        | appArmorProfile: {type: RuntimeDefault}                          | none                                                                        |                                                 |
        | appArmorProfile: {type: Localhost, localhostProfile: a/b}        | none                                                                        |                                                 |
        | appArmorProfile: {type: Unconfined, localhostProfile: a}         | .appArmorProfile.localhostProfile Invalid                                   | can only be set when AppArmor type is Localhost |
        | appArmorProfile: {type: RuntimeDefault, localhostProfile: a}     | .appArmorProfile.localhostProfile Invalid                                   |                                                 |
        | appArmorProfile: {type: Other, localhostProfile: a}              | .appArmorProfile.type NotSupported                                          |                                                 |
        | seccompProfile: {type: Localhost, localhostProfile: /a}          | .seccompProfile.localhostProfile Invalid                                    |                                                 |
        | seccompProfile: {type: Localhost, localhostProfile: ../a}        | .seccompProfile.localhostProfile Invalid                                    |                                                 |
        | appArmorProfile: {type: Localhost, localhostProfile: " a"}       | .appArmorProfile.localhostProfile Invalid                                   | must not be padded with whitespace              |
        | appArmorProfile: {type: Localhost, localhostProfile: (4095 × a)} | none                                                                        |                                                 |
        | appArmorProfile: {type: Localhost, localhostProfile: (4096 × a)} | .appArmorProfile.localhostProfile TooLong                                   |                                                 |

    Scenario: A Windows user is a name with an optional domain
      Then dry runs that create Deployment "a" at "spec.template.spec.containers[0].securityContext.windowsOptions" get these answers:
        | with                                                        | causes                          | saying                                                              |
        | runAsUserName: ""                                           | .runAsUserName Invalid          |                                                                     |
        | runAsUserName: a                                            | none                            |                                                                     |
        | runAsUserName: "a\\tb"                                      | .runAsUserName Invalid          | cannot contain control characters                                   |
        | runAsUserName: (104 × a)                                    | none                            |                                                                     |
        | runAsUserName: (105 × a)                                    | .runAsUserName Invalid          | 's User length must not be longer than 104 characters               |
        | runAsUserName: ". ."                                        | .runAsUserName Invalid          | 's User cannot contain only periods or spaces                       |
        | runAsUserName: .a                                           | none                            |                                                                     |
        | runAsUserName: a.                                           | none                            |                                                                     |
        | runAsUserName: a@b                                          | .runAsUserName Invalid          | 's User cannot contain the following characters: "/\\:;\|=,+*?<>@[] |
        | runAsUserName: a\\b\\c                                      | .runAsUserName Invalid          | cannot contain more than one backslash                              |
        | runAsUserName: a\\                                          | .runAsUserName Invalid          | 's User cannot be empty                                             |
        | runAsUserName: '\\ann'                                      | .runAsUserName Invalid          | 's Domain doesn't match the NetBios nor the DNS format              |
        | runAsUserName: 'NT AUTHORITY\\ann'                          | none                            |                                                                     |
        | runAsUserName: '.a\\ann'                                    | .runAsUserName Invalid          |                                                                     |
        | runAsUserName: 'a:b\\ann'                                   | .runAsUserName Invalid          |                                                                     |
        | runAsUserName: ':a\\ann'                                    | .runAsUserName Invalid          |                                                                     |
        | runAsUserName: '(15 × _)\\ann'                              | none                            |                                                                     |
        | runAsUserName: '(16 × _)\\ann'                              | .runAsUserName Invalid          |                                                                     |
        | runAsUserName: '(63 × a)\\ann'                              | none                            |                                                                     |
        | runAsUserName: '(64 × a)\\ann'                              | .runAsUserName Invalid          |                                                                     |
        | runAsUserName: 'A-1.example-domain.com\\ann'                | none                            |                                                                     |
        | runAsUserName: 'example-domain.com.\\ann'                   | .runAsUserName Invalid          |                                                                     |
        | runAsUserName: 'example-domain.-com\\ann'                   | .runAsUserName Invalid          |                                                                     |
        | runAsUserName: 'example-domain.c_m\\ann'                    | .runAsUserName Invalid          |                                                                     |
        | runAsUserName: '(63 × a).(63 × a).(63 × a).(63 × a)\\ann'   | none                            |                                                                     |
        | runAsUserName: '(63 × a).(63 × a).(63 × a).(62 × a).a\\ann' | .runAsUserName Invalid          | 's Domain length must be under 256 characters                       |
        | gmsaCredentialSpecName: a                                   | none                            |                                                                     |
        | gmsaCredentialSpecName: A                                   | .gmsaCredentialSpecName Invalid |                                                                     |
        | gmsaCredentialSpec: ""                                      | .gmsaCredentialSpec Invalid     | gmsaCredentialSpec cannot be an empty string                        |
        | gmsaCredentialSpec: (65536 × a)                             | none                            |                                                                     |
        | gmsaCredentialSpec: (65537 × a)                             | .gmsaCredentialSpec Invalid     |                                                                     |

    Scenario: A sysctl is well formed, and does not touch a namespace that the pod shares with its node
      Then dry runs that create Deployment "a" at "spec.template.spec" get these answers:
        | with                                                                          | causes                                                                             | saying                                           |
        | securityContext: {sysctls: [{name: "", value: a}]}                            | .securityContext.sysctls[0].name Required                                          |                                                  |
        | securityContext: {sysctls: [{name: a, value: a}]}                             | none                                                                               |                                                  |
        | securityContext: {sysctls: [{name: a-b.c_d/e0, value: a}]}                    | none                                                                               |                                                  |
        | securityContext: {sysctls: [{name: abc.def, value: a}]}                       | none                                                                               |                                                  |
        | securityContext: {sysctls: [{name: A, value: a}]}                             | .securityContext.sysctls[0].name Invalid                                           | must have at most 253 characters and match regex |
        | securityContext: {sysctls: [{name: a., value: a}]}                            | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | securityContext: {sysctls: [{name: .a, value: a}]}                            | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | securityContext: {sysctls: [{name: a-.b, value: a}]}                          | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | securityContext: {sysctls: [{name: a.-b, value: a}]}                          | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | securityContext: {sysctls: [{name: a.b-, value: a}]}                          | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | securityContext: {sysctls: [{name: (253 × a), value: a}]}                     | none                                                                               |                                                  |
        | securityContext: {sysctls: [{name: (254 × a), value: a}]}                     | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | securityContext: {sysctls: [(2 × {name: a, value: a},)]}                      | .securityContext.sysctls[1].name Duplicate                                         |                                                  |
        | securityContext: {sysctls: [(2 × {name: a#, value: a},)]}                     | none                                                                               |                                                  |
        | securityContext: {sysctls: [(2 × {name: A, value: a},)]}                      | .securityContext.sysctls[0].name Invalid, .securityContext.sysctls[1].name Invalid |                                                  |
        | hostNetwork: true, securityContext: {sysctls: [{name: net.a, value: a}]}      | .securityContext.sysctls[0].name Invalid                                           | may not be specified when 'hostNetwork' is true  |
        | hostNetwork: true, securityContext: {sysctls: [{name: net/a, value: a}]}      | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | hostNetwork: true, securityContext: {sysctls: [{name: network.a, value: a}]}  | none                                                                               |                                                  |
        | hostNetwork: true, securityContext: {sysctls: [{name: a.net.b, value: a}]}    | none                                                                               |                                                  |
        | hostNetwork: true, securityContext: {sysctls: [{name: kernel.sem, value: a}]} | none                                                                               |                                                  |
        | hostIPC: true, securityContext: {sysctls: [{name: kernel.sem, value: a}]}     | .securityContext.sysctls[0].name Invalid                                           | may not be specified when 'hostIPC' is true      |
        | hostIPC: true, securityContext: {sysctls: [{name: kernel.sema, value: a}]}    | none                                                                               |                                                  |
        | hostIPC: true, securityContext: {sysctls: [{name: kernel/shmmax, value: a}]}  | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | hostIPC: true, securityContext: {sysctls: [{name: kernel.msgmax, value: a}]}  | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | hostIPC: true, securityContext: {sysctls: [{name: fs.mqueue.a, value: a}]}    | .securityContext.sysctls[0].name Invalid                                           |                                                  |
        | hostIPC: true, securityContext: {sysctls: [{name: a.kernel.sem, value: a}]}   | none                                                                               |                                                  |
        | hostIPC: true, securityContext: {sysctls: [{name: net.a, value: a}]}          | none                                                                               |                                                  |
