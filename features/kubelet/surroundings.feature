@kubelet @requires:nodes
Feature: What a container finds around it
  Its terminal, its input, its variables and its files.

  @KLT-920
  Rule: A container has a terminal only if it asks for a tty, and so has an ephemeral one

    Scenario: Two of three containers have a console
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{name: plain}, {name: typed, tty: true}]}
        """
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec: {ephemeralContainers: [{name: debug, image: $IMAGE, command: [sleep, 1d], tty: true}]}
        """
      Then `ls /dev` in "web/typed" soon prints "(contains) console"
      And `ls /dev` in "web/debug" soon prints "(contains) console"
      And `ls /dev` in "web/plain" soon prints "(lacks) console"

  @KLT-921
  Rule: An ephemeral container with stdin reads what is attached to it, and with stdinOnce sees the end of that

    Scenario: An ephemeral container copies its input and ends
      Given Pod "web" is started and ready
      And I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec: {ephemeralContainers: [{name: debug, image: $IMAGE, command: [cat], stdin: true, stdinOnce: true}]}
        """
      And Pod "web" soon has:
        | status.ephemeralContainerStatuses[0].state.running | (present) |
      When I attach to "web/debug", with the input "hello"
      Then Pod "web" soon has:
        | status.ephemeralContainerStatuses[0].state.terminated.exitCode | 0 |
      And I read the log of Pod "web" using "container=debug"
      And the response soon is 200 with:
        | text | (contains) hello |

  @KLT-922 @assumes:own-images @assumes:usual-pull-policy
  Rule: An ephemeral container has its own imagePullPolicy, and its waiting does not make the pod unready

    Scenario: An ephemeral container's image is missing and may not be pulled
      Given Pod "web" is started and ready
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec: {ephemeralContainers: [{name: debug, image: "registry.invalid/tools:1", imagePullPolicy: Never}]}
        """
      Then Pod "web" soon has:
        | status.ephemeralContainerStatuses[0].state.waiting.reason | ErrImageNeverPull |
        | status.ephemeralContainerStatuses[0].ready                | false             |
      And Pod "web" has the condition Ready

  @KLT-923
  Rule: A sleep in a preStop hook puts TERM off for that many seconds

    Scenario: A deleted container that would end at once runs on for a while
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{lifecycle: {preStop: {sleep: {seconds: 12}}}}]}
        """
      When I delete Pod "web"
      Then the container "web" still has:
        | state.running | (present) |
      And `echo alive` in "web" soon prints "alive"
      And Pod "web" is soon gone

  @KLT-924 @assumes:own-security-context
  Rule: A container's own seccomp profile comes before its pod's

    Scenario: One of two containers asks for a filter that its pod does not
      When Pod "web" is started and ready with:
        """
        spec:
          securityContext: {seccompProfile: {type: Unconfined}}
          containers: [{name: free}, {name: confined, securityContext: {seccompProfile: {type: RuntimeDefault}}}]
        """
      Then `grep -c 'Seccomp:.2' /proc/1/status` in "web/confined" soon prints "1"
      And `grep -c 'Seccomp:.0' /proc/1/status` in "web/free" soon prints "1"

  @KLT-925 @assumes:own-resources
  Rule: A variable can be empty, and can tell of another container's resources

    Scenario: A container reads an empty key, and the requests of its neighbour and of an init container
      Given ConfigMap "settings" exists with:
        """
        data: {blank: ""}
        """
      When Pod "web" is started and ready with:
        """
        spec:
          initContainers: [{name: first, command: ["true"], resources: {requests: {memory: 9Mi}}}]
          containers:
            - {name: other, resources: {requests: {memory: 7Mi}}}
            - env:
                - {name: BLANK, valueFrom: {configMapKeyRef: {name: settings, key: blank}}}
                - {name: BARE}
                - {name: OTHER, valueFrom: {resourceFieldRef: {containerName: other, resource: requests.memory, divisor: 1Mi}}}
                - {name: FIRST, valueFrom: {resourceFieldRef: {containerName: first, resource: requests.memory, divisor: 1Mi}}}
                - {name: OWN, valueFrom: {resourceFieldRef: {resource: requests.memory}}}
        """
      Then `echo "[${BLANK-unset}] [${BARE-unset}] ${OTHER} ${FIRST} ${OWN}"` in "web" soon prints "(contains) [] [] 7 9 0"

  @KLT-926
  Rule: A subPath may lead through a link within its volume, but neither out of the volume nor through a file

    Scenario: Of four containers, only the one whose link stays in the volume starts
      When Pod "web" is started with:
        """
        spec:
          volumes: [{name: data, emptyDir: {}}]
          initContainers:
            - name: first
              command: [sh, -c, "cd /data; mkdir a b; echo found >b/note; ln -s ../b a/inside; ln -s ../../nothing a/outside; ln -s loop loop"]
              volumeMounts: [{name: data, mountPath: /data}]
          containers:
            - {name: inside, volumeMounts: [{name: data, mountPath: /part, subPath: a/inside}]}
            - {name: outside, volumeMounts: [{name: data, mountPath: /part, subPath: a/outside}]}
            - {name: loop, volumeMounts: [{name: data, mountPath: /part, subPath: loop}]}
            - {name: file, volumeMounts: [{name: data, mountPath: /part, subPath: b/note/more}]}
        """
      Then `cat /part/note` in "web/inside" soon prints "found"
      And Pod "web" soon has:
        | status.containerStatuses[?(@.state.waiting.reason=="CreateContainerConfigError")].name | (in any order) [outside, loop, file] |
      And the container "web/file" has:
        | state.waiting.message | (contains) volumeMount "data" of container "file" |

  @KLT-927 @assumes:own-security-context
  Rule: The containers that share a volume are kept apart in it by the usual rights of their users

    Scenario: A user can neither change nor remove what another has closed to it
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: data, emptyDir: {}}]
          securityContext: {supplementalGroups: [30]}
          containers:
            - {name: ann, workingDir: /data, securityContext: {runAsUser: 1001, runAsGroup: 10}, volumeMounts: [{name: data, mountPath: /data}]}
            - {name: bob, workingDir: /data, securityContext: {runAsUser: 1002, runAsGroup: 20}, volumeMounts: [{name: data, mountPath: /data}]}
        """
      When `mkdir closed sticky; touch note loose closed/note sticky/note; chmod 700 closed; chmod 1777 sticky` runs in "web/ann"
      Then `(echo a >note) 2>/dev/null || echo refused` in "web/bob" soon prints "refused"
      And `chmod 666 note 2>/dev/null || echo refused` in "web/bob" soon prints "refused"
      And `cat closed/note 2>/dev/null || echo refused` in "web/bob" soon prints "refused"
      And `cd closed 2>/dev/null || echo refused` in "web/bob" soon prints "refused"
      And `rm -f sticky/note 2>/dev/null || echo refused` in "web/bob" soon prints "refused"
      And `touch sticky/own && rm sticky/own && rm -f loose && echo removed` in "web/bob" soon prints "removed"
      And `chown 1002 note 2>/dev/null || echo refused` in "web/ann" soon prints "refused"
      And `chown 1001:20 note 2>/dev/null || echo refused` in "web/ann" soon prints "refused"
      And `chown 1001:30 note && stat -c %g note` in "web/ann" soon prints "30"
      And `chown 1001:30 note 2>/dev/null || echo refused` in "web/bob" soon prints "refused"

  @KLT-928
  Rule: A volume is a mount of its own, within which files move and links are followed

    Scenario: A container moves files in a volume, and cannot remove the volume itself
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: data, emptyDir: {}}, {name: sealed, emptyDir: {medium: Memory}}]
          containers: [{volumeMounts: [{name: data, mountPath: /data}, {name: sealed, mountPath: /var/deep/sealed, readOnly: true}]}]
        """
      When `cd /data; mkdir -p a/b; echo new >a/b/draft; echo old >note; mv a/b/draft note; mv a c; ln -s /data/c/b link` runs in "web"
      Then `echo $(ls /data /data/c/b | grep -v :) $(cat /data/note)` in "web" soon prints "c link note new"
      And `cat /data/link/../../note` in "web" soon prints "new"
      And `mv /data/c /data/c/b 2>/dev/null || echo refused` in "web" soon prints "refused"
      And `rmdir /data/c 2>/dev/null || echo refused` in "web" soon prints "refused"
      And `rmdir /var/deep/sealed 2>&1 | grep -c busy` in "web" soon prints "1"
      And `grep -c ' /var/deep/sealed tmpfs ro,' /proc/mounts` in "web" soon prints "1"
      And `grep ' /data ' /proc/mounts | grep -c ' rw,'` in "web" soon prints "1"

  @KLT-929
  Rule: A pod that is sent to a node by name waits there while its claim is not bound

    Scenario: A pod's container is not created, and a warning says why
      Given a node $NODE
      And PersistentVolumeClaim "data" exists with:
        """
        spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      When Pod "web" is started with:
        """
        spec:
          nodeName: $NODE
          volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
          containers: [{volumeMounts: [{name: data, mountPath: /data}]}]
        """
      Then the events about Pod "web" soon include:
        | type    | reason      | message                     |
        | Warning | FailedMount | (contains) PVC is not bound |
      And Pod "web" still has:
        | status.phase | Pending  |
        | status.podIP | (absent) |

  @KLT-930
  Rule: A pod's token is that of the account which serviceAccountName names

    Scenario: A pod's own token passes a review as its account
      Given ServiceAccount "robot" exists
      And Pod "web" is started and ready with:
        """
        spec: {serviceAccountName: robot, automountServiceAccountToken: true}
        """
      And $TOKEN is what `cat /var/run/secrets/kubernetes.io/serviceaccount/token` prints in "web"
      When I create TokenReview "review" with:
        """
        {metadata: null, spec: {token: $TOKEN}}
        """
      Then the response is 201 with:
        | status.user.username                                       | system:serviceaccount:$NAMESPACE:robot |
        | status.user.extra['authentication.kubernetes.io/pod-name'] | [web]                                  |

  @KLT-2410 @assumes:no-sidecars
  Rule: The log of a container that waits for an init container gets 400

    Scenario: An init container never ends
      Given Pod "web" is started with:
        """
        spec: {initContainers: [{name: first}]}
        """
      And `true` in "web/first" soon prints ""
      When I read the log of Pod "web" using "container=app"
      Then the response soon is 400 BadRequest, saying 'container "app" in pod "web" is waiting to start: PodInitializing'

  @KLT-2411 @detail
  Rule: The kubelet tells in an event why it cannot use a pod's claim

    Scenario: One pod's claim is being deleted, another's is not bound, and a third's is not its own
      Given a node $NODE
      And these objects exist:
        """
        kind: PersistentVolumeClaimList
        apiVersion: v1
        items:
          - metadata: {name: leaving, finalizers: [example.com/hold]}
            spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          - metadata: {name: unbound}
            spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And the claims "c-data" are bound to volumes of the CSI driver "$GROUP"
      And I delete PersistentVolumeClaim "leaving"
      # A pod that came before the protection is taken off would keep it on, and the kubelet would go on to use the claim.
      And the PersistentVolumeClaims soon include:
        | name    | status.phase | metadata.finalizers            |
        | leaving | Pending      | [example.com/hold]             |
        | c-data  | Bound        | [kubernetes.io/pvc-protection] |
      When Pod "a" is started with:
        """
        spec:
          nodeName: $NODE
          volumes: [{name: data, persistentVolumeClaim: {claimName: leaving}}]
          containers: [{volumeMounts: [{name: data, mountPath: /data}]}]
        """
      And Pod "b" is started with:
        """
        spec:
          nodeName: $NODE
          volumes: [{name: data, persistentVolumeClaim: {claimName: unbound}}]
          containers: [{volumeMounts: [{name: data, mountPath: /data}]}]
        """
      And Pod "c" is started with:
        """
        spec:
          nodeName: $NODE
          volumes:
            - name: data
              ephemeral:
                volumeClaimTemplate:
                  spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          containers: [{volumeMounts: [{name: data, mountPath: /data}]}]
        """
      Then the Events using "fieldSelector=reason=FailedMount" soon include:
        | involvedObject.name | message                                                                                  |
        | a                   | (contains) error processing PVC $NAMESPACE/leaving: PVC is being deleted                 |
        | b                   | (contains) error processing PVC $NAMESPACE/unbound: PVC is not bound                     |
        | c                   | (contains) PVC $NAMESPACE/c-data was not created for pod $NAMESPACE/c (pod is not owner) |
      And I send PersistentVolumeClaim "leaving" this merge patch:
        """
        metadata: {finalizers: null}
        """

  @KLT-2413 @detail @since:1.33
  Rule: The kubelet does not refuse a claim for being deleted while another pod keeps it protected

    Scenario: A second pod comes to a deleted claim that is not bound
      Given a node $NODE
      And PersistentVolumeClaim "leaving" exists with:
        """
        spec: {storageClassName: none-$ID, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """
      And Pod "first" is started with:
        """
        spec:
          nodeName: $NODE
          volumes: [{name: data, persistentVolumeClaim: {claimName: leaving}}]
          containers: [{volumeMounts: [{name: data, mountPath: /data}]}]
        """
      When I delete PersistentVolumeClaim "leaving"
      And Pod "second" is started with:
        """
        spec:
          nodeName: $NODE
          volumes: [{name: data, persistentVolumeClaim: {claimName: leaving}}]
          containers: [{volumeMounts: [{name: data, mountPath: /data}]}]
        """
      Then the Events using "fieldSelector=reason=FailedMount" soon include:
        | involvedObject.name | message                                                              |
        | second              | (contains) error processing PVC $NAMESPACE/leaving: PVC is not bound |
      And PersistentVolumeClaim "leaving" has:
        | metadata.deletionTimestamp | (present)                      |
        | metadata.finalizers        | [kubernetes.io/pvc-protection] |

  @KLT-2412 @detail @assumes:own-images @assumes:usual-pull-policy
  Rule: An ephemeral container waits while the container that it targets is not running

    Scenario: The target has no image
      Given Pod "web" is started with:
        """
        spec: {containers: [{name: app}, {name: lost, image: "registry.invalid/app:1", imagePullPolicy: Never}]}
        """
      And `true` in "web/app" soon prints ""
      When I send the ephemeralcontainers of Pod "web" this strategic merge patch:
        """
        spec: {ephemeralContainers: [{name: debug, image: $IMAGE, command: [sleep, "1"], targetContainerName: lost}]}
        """
      Then Pod "web" soon has:
        | status.ephemeralContainerStatuses[0].state.waiting.reason  | CreateContainerConfigError           |
        | status.ephemeralContainerStatuses[0].state.waiting.message | unable to find target container lost |

  @KLT-2707
  Rule: A folder of a volume is no file, a file is no folder, and a link that leads to itself is neither

    Scenario: A container mistakes one for the other
      Given Pod "web" is started and ready with:
        """
        spec: {volumes: [{name: data, emptyDir: {}}], containers: [{workingDir: /data, volumeMounts: [{name: data, mountPath: /data}]}]}
        """
      When `mkdir folder; touch file; chmod 755 file; ln -s loop loop` runs in "web"
      Then `cd file 2>/dev/null || echo refused` in "web" soon prints "refused"
      And `(echo a >folder) 2>&1 | grep -c 'Is a directory'` in "web" soon prints "1"
      And `cat file/more 2>&1 | grep -c 'Not a directory'` in "web" soon prints "1"
      And `cat loop 2>&1 | grep -c 'Too many levels'` in "web" soon prints "1"
      And `mkdir -p file/more 2>/dev/null || echo refused` in "web" soon prints "refused"
