@api
Feature: The fields that a kind can be selected by
  Every kind is selected by its name and namespace, and a few by more. A field that is not set is the empty text, false or zero.

  @API-1310
  Rule: Pods are selected by their policy, scheduler, account, network and addresses

    Scenario: Each field tells one pod from another
      Given ServiceAccount "other" exists
      And Pod "a" exists with:
        """
        spec: {restartPolicy: Never, schedulerName: other, serviceAccountName: other}
        """
      And Pod "b" exists
      And I send the status of Pod "a" this merge patch:
        """
        status: {phase: Running, podIP: 192.0.2.1, nominatedNodeName: $ID}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object | using                                       | returns                         |
        | list | Pods   | fieldSelector=spec.restartPolicy=Never      | items[*].metadata.name = [a]    |
        | list | Pods   | fieldSelector=spec.schedulerName=other      | items[*].metadata.name = [a]    |
        | list | Pods   | fieldSelector=spec.serviceAccountName=other | items[*].metadata.name = [a]    |
        | list | Pods   | fieldSelector=spec.hostNetwork=false        | items[*].metadata.name = [a, b] |
        | list | Pods   | fieldSelector=spec.nodeName=                | items[*].metadata.name = [a, b] |
        | list | Pods   | fieldSelector=status.phase=Running          | items[*].metadata.name = [a]    |
        | list | Pods   | fieldSelector=status.podIP=192.0.2.1        | items[*].metadata.name = [a]    |
        | list | Pods   | fieldSelector=status.podIP=                 | items[*].metadata.name = [b]    |
        | list | Pods   | fieldSelector=status.nominatedNodeName=$ID  | items[*].metadata.name = [a]    |
        | list | Pods   | fieldSelector=status.nominatedNodeName=     | items[*].metadata.name = [b]    |

  @API-1311
  Rule: Events are selected by each part of their object, and by their reason, type and reporter

    Scenario: Each field tells one event from another
      Given these objects exist:
        """
        {kind: Event, metadata: {name: a}, reason: Made, type: Normal, reportingComponent: e, involvedObject: {namespace: $NAMESPACE, kind: A, name: b, uid: c, apiVersion: v1, resourceVersion: "5", fieldPath: d}}
        ---
        {kind: Event, metadata: {name: b}, involvedObject: {namespace: $NAMESPACE}}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object                     | using                                             | returns                         |
        | list | Events                     | fieldSelector=involvedObject.kind=A               | items[*].metadata.name = [a]    |
        | list | Events                     | fieldSelector=involvedObject.name=b               | items[*].metadata.name = [a]    |
        | list | Events                     | fieldSelector=involvedObject.uid=c                | items[*].metadata.name = [a]    |
        | list | Events                     | fieldSelector=involvedObject.apiVersion=v1        | items[*].metadata.name = [a]    |
        | list | Events                     | fieldSelector=involvedObject.resourceVersion=5    | items[*].metadata.name = [a]    |
        | list | Events                     | fieldSelector=involvedObject.fieldPath=d          | items[*].metadata.name = [a]    |
        | list | Events                     | fieldSelector=involvedObject.namespace=$NAMESPACE | items[*].metadata.name = [a, b] |
        | list | Events                     | fieldSelector=involvedObject.name=                | items[*].metadata.name = [b]    |
        | list | Events                     | fieldSelector=reason=Made                         | items[*].metadata.name = [a]    |
        | list | Events                     | fieldSelector=reason=                             | items[*].metadata.name = [b]    |
        | list | Events                     | fieldSelector=type=Normal                         | items[*].metadata.name = [a]    |
        | list | Events                     | fieldSelector=type=                               | items[*].metadata.name = [b]    |
        | list | Events                     | fieldSelector=reportingComponent=e                | items[*].metadata.name = [a]    |
        | list | Events                     | fieldSelector=source=e                            | items[*].metadata.name = [a]    |
        | list | Events as events.k8s.io/v1 | fieldSelector=regarding.uid=c                     | items[*].metadata.name = [a]    |
        | list | Events as events.k8s.io/v1 | fieldSelector=reportingController=e               | items[*].metadata.name = [a]    |

  @API-1312
  Rule: Secrets, Services, Jobs, ReplicationControllers, namespaces and slices of devices each have fields to select by

    Scenario: Each field finds the object that has its value
      Given these objects exist:
        """
        {kind: Secret, metadata: {name: a}, type: example.com/a}
        ---
        {kind: Secret, metadata: {name: b}}
        ---
        {kind: Service, metadata: {name: a}, spec: {clusterIP: None}}
        ---
        {kind: Service, metadata: {name: b}, spec: {type: ExternalName, externalName: a.example}}
        """
      And Job "a" exists with:
        """
        spec: {managedBy: example.com/other, completions: 3}
        """
      And Job "b" exists with:
        """
        spec: {managedBy: example.com/other}
        """
      And ReplicationController "a" exists with:
        """
        spec: {replicas: 0}
        """
      And I send the status of Job "a" this merge patch:
        """
        status: {succeeded: 2}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object                 | using                                                      | returns                               |
        | list | Secrets                | fieldSelector=type=example.com/a                           | items[*].metadata.name = [a]          |
        | list | Services               | fieldSelector=spec.clusterIP=None                          | items[*].metadata.name = [a]          |
        | list | Services               | fieldSelector=spec.clusterIP=                              | items[*].metadata.name = [b]          |
        | list | Services               | fieldSelector=spec.type=ExternalName                       | items[*].metadata.name = [b]          |
        | list | Jobs                   | fieldSelector=status.successful=2                          | items[*].metadata.name = [a]          |
        | list | Jobs                   | fieldSelector=status.successful=0                          | items[*].metadata.name = [b]          |
        | list | ReplicationControllers | fieldSelector=status.replicas=0                            | items[*].metadata.name = [a]          |
        | list | Namespaces             | fieldSelector=status.phase=Active,metadata.name=$NAMESPACE | items[*].metadata.name = [$NAMESPACE] |

    @since:1.34
    Scenario: Slices are told apart by their node
      Given these objects exist:
        """
        {kind: ResourceSlice, metadata: {name: a-$ID}, spec: {driver: $GROUP, nodeName: $ID, pool: {name: a, resourceSliceCount: 1}}}
        ---
        {kind: ResourceSlice, metadata: {name: b-$ID}, spec: {driver: $GROUP, allNodes: true, pool: {name: b, resourceSliceCount: 1}}}
        """
      Then these reads and dry runs soon get these answers:
        | verb | object         | using                                              | returns                          |
        | list | ResourceSlices | fieldSelector=spec.nodeName=$ID,spec.driver=$GROUP | items[*].metadata.name = [a-$ID] |
        | list | ResourceSlices | fieldSelector=spec.nodeName=,spec.driver=$GROUP    | items[*].metadata.name = [b-$ID] |
