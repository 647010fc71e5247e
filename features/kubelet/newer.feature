@kubelet @requires:nodes
Feature: What the kubelet does by default since 1.35
  A pod can choose its whole hostname, and its status says which generation of its spec the kubelet has seen.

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
