@kubelet @requires:nodes
Feature: What the kubelet does by default since 1.35
  A pod can choose its whole hostname, mount an image and have users of its own. Its status says which generation of its spec the
  kubelet has seen.

  @KLT-300 @since:1.35 @gate:HostnameOverride
  Rule: hostnameOverride is the hostname inside a pod, whatever its hostname field says

    Scenario: A container sees the overriding hostname, dots included
      Given Pod "web" is started and ready with:
        """
        spec: {hostname: plain, hostnameOverride: mail.example.com}
        """
      Then `hostname` in "web" soon prints "mail.example.com"

  @KLT-301 @since:1.34
  Rule: A pod's observedGeneration follows each change of its spec

    Scenario: The kubelet reports a new deadline as generation 2, and a shorter one as 3
      Given Pod "web" is started and ready
      And Pod "web" soon has:
        | status.observedGeneration | 1 |
      When I send Pod "web" this merge patch:
        """
        spec: {activeDeadlineSeconds: 5000}
        """
      Then Pod "web" soon has:
        | status.observedGeneration | 2 |
      When I send Pod "web" this merge patch:
        """
        spec: {activeDeadlineSeconds: 4000}
        """
      Then Pod "web" soon has:
        | status.observedGeneration                                | 3   |
        | status.conditions[?(@.type=="Ready")].observedGeneration | [3] |

  @KLT-500 @since:1.36
  Rule: An image volume shows the files of its image, and cannot be written
    It is stable since 1.36, and takes a runtime that can mount images.

    @assumes:own-security-context
    Scenario: A container reads the image in its volume, and its own changes do not show there
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: data, image: {reference: $IMAGE}}]
          containers: [{script: touch /etc/own, volumeMounts: [{name: data, mountPath: /image}]}]
        """
      Then `ls /etc/own /image/etc/passwd /image/etc/own 2>/dev/null` in "web" soon prints "/etc/own /image/etc/passwd"
      And `touch /image/new` in "web" soon prints "(contains) Read-only file system"

  @KLT-501 @since:1.36
  Rule: A container waits while the image of its volume is not to be had

    @assumes:usual-pull-policy
    Scenario: A volume's image that the node lacks and may not pull keeps the container from starting
      When Pod "web" is started with:
        """
        spec:
          volumes: [{name: data, image: {reference: "none-$ID:1", pullPolicy: Never}}]
          containers: [{volumeMounts: [{name: data, mountPath: /image}]}]
        """
      Then the container "web/app" soon has:
        | state.waiting.reason | ErrImageNeverPull |

  @KLT-502 @since:1.36 @assumes:own-security-context
  Rule: With hostUsers false, a pod's root is neither the node's root nor that of another pod
    It is stable since 1.36, and takes a runtime and a kernel that can map users.

    Scenario: Two pods on one node have root mapped to two other users
      Given Pod "a" is started and ready with:
        """
        spec: {hostUsers: false}
        """
      And $NODE is the "spec.nodeName" of Pod "a"
      And Pod "b" is started and ready with:
        """
        spec: {hostUsers: false, nodeName: $NODE}
        """
      And $FIRST is what `echo $(cat /proc/self/uid_map) | cut -d " " -f 2` prints in "a"
      And $SECOND is what `echo $(cat /proc/self/uid_map) | cut -d " " -f 2` prints in "b"
      Then `id -u; test $FIRST -gt 0 && test $SECOND -gt 0 && test $FIRST -ne $SECOND && echo apart` in "a" soon prints "0 apart"

  @KLT-503 @since:1.37
  Rule: tcp_notsent_lowat and tcp_slow_start_after_idle are safe sysctls

    @assumes:own-security-context
    Scenario: A pod sets both without leave from the kubelet
      Given Pod "tuned" is started and ready with:
        """
        spec:
          securityContext:
            sysctls: [{name: net.ipv4.tcp_notsent_lowat, value: "16384"}, {name: net.ipv4.tcp_slow_start_after_idle, value: "0"}]
        """
      Then `sysctl -n net.ipv4.tcp_notsent_lowat net.ipv4.tcp_slow_start_after_idle` in "tuned" soon prints "16384 0"
