@api
Feature: Details of answers
  Beside its message, an answer has causes, periods and cells that a program can read.

  @API-2241 @detail
  Rule: An internal error repeats its reason as a cause, and a namespace's refusals name their fields

    Scenario: A Service cannot have its port, and a namespace is given bad finalizers and a bad phase
      Given Service "a" exists with:
        """
        spec: {type: LoadBalancer, externalTrafficPolicy: Local, loadBalancerClass: $GROUP/none}
        """
      And $PORT is the "spec.healthCheckNodePort" of Service "a"
      Then these requests, one after another, get these answers:
        | request          | with                                                                                                                 | answer            | returns                                                      |
        | POST Service "b" | spec: {type: LoadBalancer, externalTrafficPolicy: Local, loadBalancerClass: $GROUP/none, healthCheckNodePort: $PORT} | 500 InternalError | details.causes[0].message = (starts with) failed to allocate |
      And these reads and dry runs soon get these answers:
        | verb   | object                                 | with                                | answer | causes                     | saying                                                                                  |
        | create | Namespace "a-$ID"                      | spec: {finalizers: [a]}             | 422    | spec.finalizers Invalid    | Invalid value: "a": name is neither a standard finalizer name nor is it fully qualified |
        | update | the finalize of Namespace "$NAMESPACE" | spec: {finalizers: [kubernetes, a]} | 422    | spec.finalizers[1] Invalid | name is neither a standard finalizer name nor is it fully qualified                     |
        | change | the status of Namespace "$NAMESPACE"   | status: {phase: Terminating}        | 422    | status.Phase Invalid       | Invalid value: "Terminating": may only be 'Active' if `deletionTimestamp` is empty      |

  @API-2242 @detail
  Rule: A negative grace period is one second

    Scenario: A bound pod is deleted with a grace period below zero
      Given Pod "a" exists with:
        """
        spec: {nodeName: none-$ID}
        """
      Then these requests, one after another, get these answers:
        | request        | using                            | returns                                 | answer |
        | DELETE Pod "a" | gracePeriodSeconds=-5&dryRun=All | metadata.deletionGracePeriodSeconds = 1 | 200    |

  @API-2243 @detail
  Rule: A Service is refused for an empty source range, too long an affinity, and addresses that do not fit

    Scenario: Services have one bad field each
      Then dry runs that create Service "a" at "spec" get these answers:
        | with                                                                                  | answer | causes                                                     | saying                                                                             |
        | type: LoadBalancer, loadBalancerSourceRanges: [" 192.0.2.0/24 ", ""]                  | 422    | spec.LoadBalancerSourceRanges[1] Invalid                   | Invalid value: "": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64) |
        | sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 86401}} | 422    | spec.sessionAffinityConfig.clientIP.timeoutSeconds Invalid | Invalid value: 86401: must be greater than 0 and less than 86400                   |
        | type: ExternalName, externalName: a.example., clusterIP: None                         | 422    | spec.clusterIPs Forbidden                                  | Forbidden: may not be set for ExternalName services                                |
        | externalIPs: [x]                                                                      | 422    | spec.externalIPs[0] Invalid                                | Invalid value: "x": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)  |

  @API-2244 @detail
  Rule: A pod's Status column tells how its init container ended, or that it has yet to

    Scenario: An init container is ended by a signal, fails, and waits
      Given Pod "a" exists with:
        """
        spec: {initContainers: [{name: a, image: a}]}
        """
      Then these reads and dry runs soon get these answers:
        | verb  | object                | with                                                                                            | shows                  | answer |
        | patch | the status of Pod "a" | status: {initContainerStatuses: [{name: a, state: {terminated: {exitCode: 1, signal: 9}}}]}     | Status = Init:Signal:9 | 200    |
        | patch | the status of Pod "a" | status: {initContainerStatuses: [{name: a, state: {terminated: {exitCode: 1, reason: Error}}}]} | Status = Init:Error    | 200    |
        | patch | the status of Pod "a" | status: {initContainerStatuses: [{name: a, state: {waiting: {reason: PodInitializing}}}]}       | Status = Init:0/1      | 200    |
