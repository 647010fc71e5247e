@kubelet @requires:nodes
Feature: Why a container is not running
  A container's status says in one word what it waits for or how it ended. That word is what kubectl get pods shows.

  @KLT-180
  Rule: A container that waits for its next restart is in CrashLoopBackOff, and its lastState tells how it ended

    @assumes:no-sidecars
    Scenario: A pod in CrashLoopBackOff is Running, and can be deleted
      When Pod "web" is started with:
        """
        spec: {containers: [{script: "echo no database; exit 3"}]}
        """
      Then Pod "web" soon has:
        | status.containerStatuses[0].state.waiting.reason          | CrashLoopBackOff |
        | status.containerStatuses[0].lastState.terminated.reason   | Error            |
        | status.containerStatuses[0].lastState.terminated.exitCode | 3                |
        | status.phase                                              | Running          |
      When I read the log of Pod "web" using "previous=true"
      Then the response soon is 200 with:
        | text | "no database\\n" |
      When I delete Pod "web"
      Then Pod "web" is soon gone

    Scenario: A command that succeeds at once is in CrashLoopBackOff too
      When Pod "web" is started with:
        """
        spec: {containers: [{script: exit 0}]}
        """
      Then the container "web" soon has:
        | state.waiting.reason        | CrashLoopBackOff                                                  |
        | lastState.terminated.reason | Completed                                                         |
        | state.waiting.message       | (contains) 0s restarting failed container=app pod=web_$NAMESPACE( |

  @KLT-181 @assumes:no-sidecars
  Rule: An init container in CrashLoopBackOff keeps the pod Pending, and all that come after it waiting

    Scenario: A crashing first init container keeps the second one waiting
      When Pod "web" is started with:
        """
        spec: {initContainers: [{name: first, script: exit 3}, {name: second, script: exit}]}
        """
      Then the container "web/first" soon has:
        | restartCount | (between) 2 9 |
      And Pod "web" soon has:
        | status.phase                                                  | Pending                             |
        | status.initContainerStatuses[*].state.waiting.reason          | [CrashLoopBackOff, PodInitializing] |
        | status.initContainerStatuses[0].lastState.terminated.exitCode | 3                                   |
        | status.containerStatuses[0].state.waiting.reason              | PodInitializing                     |
        | status.conditions[?(@.type=="Initialized")].reason            | [ContainersNotInitialized]          |

  @KLT-182 @assumes:no-sidecars
  Rule: A pod in ImagePullBackOff is Pending and counts no restart, and runs once its image is put right

    Scenario: A pod leaves ImagePullBackOff when its image is replaced
      Given Pod "web" is started with:
        """
        spec: {containers: [{image: "registry.invalid/app:1"}]}
        """
      Then Pod "web" soon has:
        | status.containerStatuses[0].state.waiting.reason | ImagePullBackOff |
        | status.containerStatuses[0].restartCount         | 0                |
        | status.phase                                     | Pending          |
      When I send Pod "web" this strategic merge patch:
        """
        spec: {containers: [{name: app, image: $IMAGE}]}
        """
      Then the container "web" soon has:
        | ready        | true |
        | restartCount | 0    |

  @KLT-183
  Rule: A variable whose Secret, ConfigMap or key is missing is a CreateContainerConfigError

    Scenario: Four containers that each lack a variable's source have CreateContainerConfigError
      Given Secret "keys" exists
      And ConfigMap "settings" exists
      When Pod "web" is started with:
        """
        spec:
          containers:
            - {name: a, env: [{name: A, valueFrom: {secretKeyRef: {name: missing, key: door}}}]}
            - {name: b, env: [{name: B, valueFrom: {secretKeyRef: {name: keys, key: door}}}]}
            - {name: c, env: [{name: C, valueFrom: {configMapKeyRef: {name: settings, key: colour}}}]}
            - {name: d, envFrom: [{secretRef: {name: missing}}]}
        """
      Then the container "web/a" soon has:
        | state.waiting.reason  | CreateContainerConfigError |
        | state.waiting.message | secret "missing" not found |
      And the container "web/b" soon has:
        | state.waiting.reason  | CreateContainerConfigError                       |
        | state.waiting.message | couldn't find key door in Secret $NAMESPACE/keys |
      And the container "web/c" soon has:
        | state.waiting.reason  | CreateContainerConfigError                                |
        | state.waiting.message | couldn't find key colour in ConfigMap $NAMESPACE/settings |
      And the container "web/d" soon has:
        | state.waiting.reason | CreateContainerConfigError |

  @KLT-184
  Rule: A container whose postStart hook fails is killed, with the event FailedPostStartHook

    Scenario: A failed postStart hook kills the container of a pod that never restarts
      When Pod "web" is started with:
        """
        spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{lifecycle: {postStart: {exec: {command: ["false"]}}}}]}
        """
      Then the events about Pod "web" soon include, in order:
        | type    | reason              | message              |
        | Warning | FailedPostStartHook | PostStartHook failed |
        | Normal  | Killing             | FailedPostStartHook  |
      And the container "web" soon has:
        | state.terminated | (present) |

  @KLT-185
  Rule: A container's termination message is what it wrote to its terminationMessagePath

    Scenario: A user other than root leaves a termination message at either path
      When Pod "web" is started with:
        """
        spec:
          restartPolicy: Never
          securityContext: {runAsUser: 10000}
          containers:
            - {name: chosen, terminationMessagePath: /last/words, script: "printf goodbye >/last/words; exit"}
            - {name: usual, script: "printf farewell >/dev/termination-log; exit 1"}
        """
      Then the container "web/chosen" soon has:
        | state.terminated.message | goodbye |
      And the container "web/usual" soon has:
        | state.terminated.message | farewell |

  @KLT-186
  Rule: Under FallbackToLogsOnError, a container that fails and writes no termination message gets the end of its log as one

    Scenario Outline: A termination message comes from the file, or else from the log
      When Pod "web" is started with:
        """
        spec:
          restartPolicy: Never
          containers: [{terminationMessagePolicy: <policy>, script: "printf printed; printf '<written>' >/dev/termination-log; exit <code>"}]
        """
      Then the container "web" soon has:
        | state.terminated.exitCode | <code> |
      And the container "web" has:
        | state.terminated | (<printed>) printed |
        | state.terminated | (<shown>) written   |

      Examples:
        | case                           | policy                | written | code | printed  | shown    |
        | it fails and writes none       | FallbackToLogsOnError |         | 1    | contains | lacks    |
        | it succeeds and writes none    | FallbackToLogsOnError |         | 0    | lacks    | lacks    |
        | it fails and writes one        | FallbackToLogsOnError | written | 1    | lacks    | contains |
        | it succeeds and writes one     | FallbackToLogsOnError | written | 0    | lacks    | contains |
        | it fails under the policy File | File                  |         | 1    | lacks    | lacks    |

  @KLT-187 @assumes:no-sidecars
  Rule: A container that ends with a code other than 0 has the reason Error, and its log has both its output and its errors

    Scenario: A failed pod keeps its log until it is deleted
      When Pod "web" is started with:
        """
        spec: {restartPolicy: Never, containers: [{script: "echo starting; echo no database >&2; exit 3"}]}
        """
      Then Pod "web" soon has:
        | status.phase                                        | Failed |
        | status.containerStatuses[0].state.terminated.reason | Error  |
      When I read the log of Pod "web"
      Then the response soon is 200 with:
        | text | (contains) starting    |
        | text | (contains) no database |
      When I delete Pod "web"
      Then Pod "web" is soon gone

  @KLT-188 @detail @assumes:no-sidecars
  Rule: The column STATUS of kubectl get pods is a container's reason, after "Init:" if that is an init container
    The API server fills the column in. No field of the pod holds it.

    Scenario Outline: The STATUS column tells why a pod does not run
      Given Pod "web" is started with:
        """
        spec: {<spec>}
        """
      And my requests carry the header "Accept: application/json;as=Table;v=v1;g=meta.k8s.io"
      When I send GET "/api/v1/namespaces/$NAMESPACE/pods/web"
      Then the response soon is 200 with:
        | columnDefinitions[2].name | Status |
        | rows[0].cells[2]          | <case> |

      Examples:
        | case                       | spec                                                              |
        | CrashLoopBackOff           | containers: [{script: exit 1}]                                    |
        | ImagePullBackOff           | containers: [{image: "registry.invalid/app:1"}]                   |
        | CreateContainerConfigError | containers: [{envFrom: [{secretRef: {name: missing}}]}]           |
        | Completed                  | restartPolicy: Never, containers: [{script: exit}]                |
        | Init:1/2                   | initContainers: [{name: a, script: exit}, {name: b}]              |
        | Init:Error                 | restartPolicy: Never, initContainers: [{name: a, script: exit 1}] |
        | Init:CrashLoopBackOff      | initContainers: [{name: a, script: exit 1}]                       |

  @KLT-189
  Rule: A container whose command cannot be run ends with StartError, and one whose shell cannot find a command ends with the code 127

    Scenario: A file that cannot be executed gives StartError, and an unknown command in a script 127
      Given ConfigMap "scripts" exists with:
        """
        data: {start.sh: "#!/bin/sh\nexit 5\n"}
        """
      When Pod "web" is started with:
        """
        spec:
          restartPolicy: Never
          volumes: [{name: plain, configMap: {name: scripts}}, {name: runnable, configMap: {name: scripts, defaultMode: 0755}}]
          containers:
            - {name: plain, command: [/scripts/start.sh], volumeMounts: [{name: plain, mountPath: /scripts}]}
            - {name: runnable, command: [/scripts/start.sh], volumeMounts: [{name: runnable, mountPath: /scripts}]}
            - {name: unknown, command: [sh, -c, nonsense]}
        """
      Then the container "web/plain" soon has:
        | state.terminated.reason  | StartError                   |
        | state.terminated.message | (contains) permission denied |
      And the container "web/runnable" soon has:
        | state.terminated.exitCode | 5 |
      And the container "web/unknown" soon has:
        | state.terminated.reason   | Error |
        | state.terminated.exitCode | 127   |
