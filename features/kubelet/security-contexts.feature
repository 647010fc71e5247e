@kubelet
Feature: Security contexts
  A security context says who a container's processes are to the kernel, and what the kernel lets them do.

  @KLT-160 @requires:nodes
  Rule: runAsUser and runAsGroup set a process's user and group, and a container's own come before its pod's

    @quick
    Scenario: A container's runAsUser and runAsGroup override its pod's
      Given Pod "web" is started and ready with:
        """
        spec:
          securityContext: {runAsUser: 1001, runAsGroup: 2002}
          containers:
            - {name: plain, script: "touch /tmp/mine"}
            - {name: both, securityContext: {runAsUser: 1003, runAsGroup: 2004}}
            - {name: nobody, securityContext: {runAsUser: 65534}}
            - {name: group, securityContext: {runAsGroup: 2005}}
        """
      Then `id -u; id -g; stat -c %u:%g /tmp/mine` in "web/plain" soon prints "1001 2002 1001:2002"
      And `id -u; id -g` in "web/both" soon prints "1003 2004"
      And `id -u; id -g` in "web/nobody" soon prints "65534 2002"
      And `id -u; id -g` in "web/group" soon prints "1001 2005"

    @assumes:own-security-context
    Scenario: A user that the image does not know is in the group 0, and cannot write root's folders
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{name: root}, {name: guest, securityContext: {runAsUser: 1001}}]}
        """
      Then `id -u; id -g; touch /etc/new` in "web/root" soon prints "0 0"
      And `id -u; id -g` in "web/guest" soon prints "1001 0"
      And `touch /etc/new` in "web/guest" soon prints "(contains) Permission denied"

  @KLT-161 @requires:nodes
  Rule: A process is also in its pod's fsGroup and supplementalGroups

    Scenario: A process is in its runAsGroup, its fsGroup and its two supplementalGroups
      Given Pod "web" is started and ready with:
        """
        spec: {securityContext: {runAsUser: 1001, runAsGroup: 2002, fsGroup: 3003, supplementalGroups: [4004, 5005]}}
        """
      Then `id -G | tr " " "\n" | sort -u` in "web" soon prints "2002 3003 4004 5005"
      And `echo $(grep Groups /proc/1/status)` in "web" soon prints "(contains) 3003 4004 5005"

  @KLT-162 @requires:nodes @assumes:own-security-context
  Rule: Under runAsNonRoot, a container that would run as root is a CreateContainerConfigError

    Scenario Outline: runAsNonRoot stops a root container, and runs one that names another user
      When Pod "web" is started with:
        """
        spec:
          securityContext: {runAsNonRoot: true}
          containers: [{name: guest, securityContext: {runAsUser: 1001}}, {name: root, securityContext: {runAsUser: <user>}}]
        """
      Then the container "web/root" soon has:
        | state.waiting.reason  | CreateContainerConfigError |
        | state.waiting.message | (starts with) <message>    |
      And `id -u` in "web/guest" soon prints "1001"

      Examples:
        | case                     | user | message                                               |
        | the image's user is root | null | container has runAsNonRoot and image will run as root |
        | runAsUser is 0           | 0    | container's runAsUser breaks non-root policy          |

  @KLT-163 @requires:nodes @assumes:own-security-context
  Rule: readOnlyRootFilesystem keeps even root from writing the image's files, and leaves volumes writable

    Scenario: Only the container with readOnlyRootFilesystem cannot write its image's files
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: desk, emptyDir: {}}]
          containers:
            - {name: shut, securityContext: {readOnlyRootFilesystem: true}, volumeMounts: [{name: desk, mountPath: /desk}]}
            - {name: open, securityContext: {readOnlyRootFilesystem: false}}
        """
      Then `echo text >/file` in "web/shut" soon prints "(contains) Read-only file system"
      And `touch /tmp/file` in "web/shut" soon prints "(contains) Read-only file system"
      And `echo text >/desk/file; cat /desk/file` in "web/shut" soon prints "text"
      And `echo text >/file; cat /file` in "web/open" soon prints "text"

  @KLT-164 @requires:nodes @assumes:own-security-context
  Rule: allowPrivilegeEscalation set to false gives a process the kernel's flag no_new_privs
    With that flag, a program with the set-user-id bit runs as whoever starts it.

    Scenario: no_new_privs follows allowPrivilegeEscalation when it is false, true or left out
      Given Pod "web" is started and ready with:
        """
        spec:
          securityContext: {runAsUser: 1000}
          containers:
            - {name: barred, securityContext: {allowPrivilegeEscalation: false}}
            - {name: allowed, securityContext: {allowPrivilegeEscalation: true}}
            - {name: usual}
        """
      Then `id -u; echo $(grep NoNewPrivs /proc/1/status)` in "web/barred" soon prints "1000 NoNewPrivs: 1"
      And `echo $(grep NoNewPrivs /proc/1/status)` in "web/allowed" soon prints "NoNewPrivs: 0"
      And `echo $(grep NoNewPrivs /proc/1/status)` in "web/usual" soon prints "NoNewPrivs: 0"

  @KLT-165 @requires:nodes @assumes:own-security-context
  Rule: Root in a container that is not privileged can administer neither the network nor the system
    NET_ADMIN is bit 12 of a process's capabilities, and SYS_ADMIN is bit 21.

    Scenario: Root without privileged cannot administer the network or the system
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{securityContext: {privileged: false}}]}
        """
      Then `bits=0x$(grep CapBnd /proc/1/status | cut -f 2); id -u; echo $((bits >> 12 & 1)) $((bits >> 21 & 1))` in "web" soon prints "0 0 0"
      And `hostname other` in "web" soon prints "(contains) Operation not permitted"

  @KLT-166 @requires:nodes @requires:host-access
  Rule: Root in a privileged container can administer both the network and the system

    Scenario: A privileged container has NET_ADMIN and SYS_ADMIN
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{securityContext: {privileged: true}}]}
        """
      Then `bits=0x$(grep CapEff /proc/1/status | cut -f 2); echo $((bits >> 12 & 1)) $((bits >> 21 & 1))` in "web" soon prints "1 1"

  @KLT-167 @requires:nodes @assumes:own-security-context
  Rule: A container loses the capabilities that it drops, and has those that it adds only as root

    Scenario: A container can change a file's owner only as root with the capability CHOWN
      Given Pod "web" is started and ready with:
        """
        spec:
          containers:
            - {name: none, securityContext: {capabilities: {drop: [ALL]}}}
            - {name: one, securityContext: {capabilities: &one {drop: [ALL], add: [CHOWN]}}}
            - {name: guest, securityContext: {runAsUser: 1000, capabilities: *one}}
            - {name: others, securityContext: {capabilities: {drop: [CHOWN]}}}
        """
      Then `echo $(grep CapEff /proc/1/status)` in "web/none" soon prints "CapEff: 0000000000000000"
      And `echo $(grep CapEff /proc/1/status)` in "web/one" soon prints "CapEff: 0000000000000001"
      And `touch /tmp/file; chown 7 /tmp/file; stat -c %u /tmp/file` in "web/one" soon prints "7"
      And `touch /tmp/file; chown 7 /tmp/file` in "web/guest" soon prints "(contains) Operation not permitted"
      And `touch /tmp/file; chown 7 /tmp/file` in "web/others" soon prints "(contains) Operation not permitted"

    @detail
    Scenario: Root starts with the usual fourteen capabilities, and one can be dropped in lower case
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{name: usual}, {name: less, securityContext: {capabilities: {drop: [chown]}}}]}
        """
      Then `echo $(grep CapEff /proc/1/status)` in "web/usual" soon prints "CapEff: 00000000a80425fb"
      And `echo $(grep CapEff /proc/1/status)` in "web/less" soon prints "CapEff: 00000000a80425fa"

  @KLT-168 @requires:nodes
  Rule: The seccomp profile RuntimeDefault puts a filter on a container's system calls, and Unconfined none

    Scenario: A container's seccomp profile overrides its pod's
      Given Pod "web" is started and ready with:
        """
        spec:
          securityContext: {seccompProfile: {type: RuntimeDefault}}
          containers: [{name: filtered}, {name: free, securityContext: {seccompProfile: {type: Unconfined}}}]
        """
      Then `echo $(grep Seccomp: /proc/1/status)` in "web/filtered" soon prints "Seccomp: 2"
      And `echo $(grep Seccomp: /proc/1/status)` in "web/free" soon prints "Seccomp: 0"

  @KLT-169 @requires:nodes
  Rule: A safe sysctl is set for the pod that asks for it, and for no other

    Scenario: Safe sysctls are set by names with dots and with slashes
      Given Pod "tuned" is started and ready with:
        """
        spec: {securityContext: {sysctls: [{name: kernel.shm_rmid_forced, value: "1"}, {name: net/ipv4/tcp_keepalive_time, value: "612"}]}}
        """
      And $NODE is the "spec.nodeName" of Pod "tuned"
      And Pod "plain" is started and ready with:
        """
        spec: {nodeName: $NODE}
        """
      Then `sysctl -n kernel.shm_rmid_forced net.ipv4.tcp_keepalive_time` in "tuned" soon prints "1 612"
      And `sysctl -n kernel.shm_rmid_forced` in "plain" soon prints "0"

  @KLT-170
  Rule: The API server refuses a sysctl whose name is malformed, and takes one that is merely unsafe

    Scenario: Of four sysctls, the two with malformed names are refused
      When I create Pod "web" with:
        """
        spec:
          securityContext:
            sysctls: [{name: foo-, value: a}, {name: kernel.shmmax, value: "100"}, {name: safe-and-unsafe, value: "100"}, {name: bar.., value: "42"}]
        """
      Then the response is 422 Invalid for these causes:
        | field                                |
        | spec.securityContext.sysctls[0].name |
        | spec.securityContext.sysctls[3].name |

  @KLT-171 @requires:node-control
  Rule: A kubelet rejects a pod with an unsafe sysctl as SysctlForbidden, unless it is configured to allow that one

    Scenario: A kubelet runs only the unsafe sysctls that it allows
      Given a node $NODE of its own, whose kubelet has:
        """
        allowedUnsafeSysctls: [net.core.*]
        """
      When Pod "refused" is started with:
        """
        spec: {securityContext: {sysctls: [{name: kernel.msgmax, value: "4096"}]}}
        """
      And Pod "allowed" is started with:
        """
        spec: {securityContext: {sysctls: [{name: net.core.somaxconn, value: "612"}]}}
        """
      Then Pod "refused" soon has:
        | status.phase   | Failed                       |
        | status.reason  | SysctlForbidden              |
        | status.message | (contains) forbidden sysctl: |
      And `sysctl -n net.core.somaxconn` in "allowed" soon prints "612"

  @KLT-172 @requires:nodes @assumes:no-sidecars @assumes:own-security-context @assumes:own-mounts
  Rule: A service account's token is closed to other users where the pod names its user or an fsGroup

    Scenario Outline: The mode, owner and group of a token's file follow the security context
      Given Pod "web" is started and ready with:
        """
        spec: {securityContext: {<context>}}
        """
      Then `stat -L -c "%a %u:%g" /var/run/secrets/kubernetes.io/serviceaccount/token` in "web" soon prints "<file>"

      Examples:
        | case                     | context         | file       |
        | the pod names neither    |                 | 644 0:0    |
        | the pod names a user     | runAsUser: 1000 | 600 1000:0 |
        | the pod names an fsGroup | fsGroup: 2000   | 640 0:2000 |
