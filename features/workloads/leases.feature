@workloads
Feature: Leases
  A node's heartbeat is a Lease, and so is the lock by which the copies of a controller choose their leader.

  @WKL-295
  Rule: A Lease keeps what its holders write, with times to the microsecond

    Scenario: A Lease is taken, taken over by an update, and renewed by a patch
      Given Lease "leader" exists with:
        """
        spec: {holderIdentity: ann, leaseDurationSeconds: 30, acquireTime: "2030-01-01T00:00:00.000001Z", leaseTransitions: 0}
        """
      And Lease "leader" has:
        | spec | {holderIdentity: ann, leaseDurationSeconds: 30, acquireTime: "2030-01-01T00:00:00.000001Z", leaseTransitions: 0} |
      When I read Lease "leader" and put it back with:
        """
        spec: {holderIdentity: bob, acquireTime: "2030-01-01T00:01:00.000002Z", leaseTransitions: 1}
        """
      And I send Lease "leader" this strategic merge patch:
        """
        spec: {leaseDurationSeconds: 15, renewTime: "2030-01-01T00:01:10.000003Z"}
        """
      Then Lease "leader" has:
        | spec.holderIdentity       | bob                         |
        | spec.leaseTransitions     | 1                           |
        | spec.leaseDurationSeconds | 15                          |
        | spec.acquireTime          | 2030-01-01T00:01:00.000002Z |
        | spec.renewTime            | 2030-01-01T00:01:10.000003Z |
