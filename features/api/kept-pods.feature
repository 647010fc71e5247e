@api
Feature: A pod keeps every field
  Each value differs from its default. What would reach into a node is written into a PodTemplate, which never runs.

  @API-700
  Rule: Every field of a pod's spec comes back as it was written

    @assumes:own-resources @assumes:own-images @assumes:usual-pull-policy
    Scenario: A container's fields come back
      When I create Pod "a" with:
        """
        spec:
          initContainers: [{name: helper, image: $IMAGE, restartPolicy: Always}]
          containers:
          - name: app
            image: $IMAGE
            command: [sh, -c]
            args: [sleep 1, "2"]
            workingDir: /work
            imagePullPolicy: Never
            stdin: true
            stdinOnce: true
            tty: true
            terminationMessagePath: /tmp/end
            terminationMessagePolicy: FallbackToLogsOnError
            ports: [{name: web, containerPort: 8080}, {containerPort: 53, protocol: UDP}]
            resources: {requests: {cpu: 10m, memory: 16Mi}, limits: {cpu: 20m, memory: 32Mi}}
            envFrom:
            - {prefix: A_, configMapRef: {name: a, optional: true}}
            - {secretRef: {name: b, optional: true}}
            env:
            - {name: Z, value: plain}
            - {name: U, valueFrom: {configMapKeyRef: {name: a, key: k, optional: true}}}
            - {name: X, valueFrom: {secretKeyRef: {name: b, key: k, optional: true}}}
            - {name: W, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: spec.nodeName}}}
            - {name: V, valueFrom: {resourceFieldRef: {containerName: app, resource: limits.cpu, divisor: 1m}}}
            startupProbe: {grpc: {port: 9000, service: health}, failureThreshold: 7, terminationGracePeriodSeconds: 8}
            livenessProbe: {tcpSocket: {host: localhost, port: web}, initialDelaySeconds: 2, periodSeconds: 4, timeoutSeconds: 3}
            readinessProbe:
              httpGet: {scheme: HTTPS, host: localhost, port: 8443, path: /ready, httpHeaders: [{name: X-A, value: b}]}
              successThreshold: 2
            lifecycle: {postStart: {exec: {command: [touch, /tmp/a]}}, preStop: {sleep: {seconds: 5}}}
        """
      And I read Pod "a"
      Then the response has all that was written

    Scenario: A pod's names and times come back
      When I create Pod "a" with:
        """
        spec:
          hostname: first
          subdomain: all
          setHostnameAsFQDN: true
          hostAliases: [{ip: 192.0.2.1, hostnames: [b.example, a.example]}]
          dnsPolicy: None
          dnsConfig: {nameservers: [192.0.2.53], searches: [example.com], options: [{name: ndots, value: "2"}]}
          enableServiceLinks: false
          automountServiceAccountToken: false
          serviceAccountName: default
          serviceAccount: default
          imagePullSecrets: [{name: login}]
          shareProcessNamespace: true
          restartPolicy: OnFailure
          activeDeadlineSeconds: 900
          terminationGracePeriodSeconds: 7
          readinessGates: [{conditionType: example.com/warm}]
          os: {name: linux}
        """
      And I read Pod "a"
      Then the response has all that was written

    Scenario: What decides where a pod may run comes back
      When I create PodTemplate "a" with:
        """
        template:
          metadata: {labels: {app: web}, annotations: {note: kept}}
          spec:
            containers: [{name: app, image: app}]
            schedulerName: other
            schedulingGates: [{name: example.com/b}, {name: example.com/a}]
            nodeName: somewhere
            nodeSelector: {disk: fast}
            priorityClassName: urgent
            priority: 7
            preemptionPolicy: Never
            runtimeClassName: sandbox
            overhead: {cpu: 5m}
            tolerations:
            - {key: team, operator: Equal, value: blue, effect: NoExecute, tolerationSeconds: 9}
            topologySpreadConstraints:
            - topologyKey: zone
              maxSkew: 2
              minDomains: 3
              whenUnsatisfiable: DoNotSchedule
              labelSelector: {matchLabels: {app: web}}
              matchLabelKeys: [track]
              nodeAffinityPolicy: Ignore
              nodeTaintsPolicy: Honor
            affinity:
              nodeAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  nodeSelectorTerms:
                  - matchExpressions: [{key: zone, operator: In, values: [b, a]}]
                    matchFields: [{key: metadata.name, operator: NotIn, values: [c]}]
                preferredDuringSchedulingIgnoredDuringExecution:
                - {weight: 10, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}
              podAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                - topologyKey: zone
                  namespaces: [cache]
                  namespaceSelector: {matchLabels: {team: blue}}
                  labelSelector: {matchExpressions: [{key: app, operator: In, values: [cache]}]}
                  matchLabelKeys: [track]
                  mismatchLabelKeys: [tenant]
                preferredDuringSchedulingIgnoredDuringExecution: [{weight: 20, podAffinityTerm: {topologyKey: rack}}]
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host}]
                preferredDuringSchedulingIgnoredDuringExecution: [{weight: 30, podAffinityTerm: {topologyKey: row}}]
        """
      And I read PodTemplate "a"
      Then the response has all that was written

    Scenario: A pod's security settings come back
      When I create PodTemplate "a" with:
        """
        template:
          spec:
            hostNetwork: true
            hostPID: true
            hostIPC: true
            securityContext:
              runAsUser: 1001
              runAsGroup: 1002
              runAsNonRoot: true
              fsGroup: 1003
              fsGroupChangePolicy: OnRootMismatch
              supplementalGroups: [1005, 1004]
              sysctls: [{name: vm.swappiness, value: "1"}]
              seLinuxOptions: {user: u, role: r, type: t, level: s0}
              seccompProfile: {type: Localhost, localhostProfile: a.json}
              appArmorProfile: {type: Localhost, localhostProfile: a}
              windowsOptions: {hostProcess: false, runAsUserName: ann, gmsaCredentialSpecName: a, gmsaCredentialSpec: "{}"}
            containers:
            - name: app
              image: app
              ports: [{containerPort: 80, hostPort: 80, hostIP: 192.0.2.1}]
              securityContext:
                runAsUser: 2001
                runAsGroup: 2002
                runAsNonRoot: false
                privileged: false
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {add: [NET_RAW], drop: [ALL]}
                seLinuxOptions: {level: s1}
                seccompProfile: {type: RuntimeDefault}
                appArmorProfile: {type: Unconfined}
                windowsOptions: {runAsUserName: bob}
        """
      And I read PodTemplate "a"
      Then the response has all that was written

    Scenario: A pod's volumes and mounts come back
      When I create PodTemplate "a" with:
        """
        template:
          spec:
            containers:
            - name: app
              image: app
              volumeDevices: [{name: claim, devicePath: /dev/a}]
              volumeMounts:
              - {name: node, mountPath: /a, subPath: a, mountPropagation: HostToContainer}
              - {name: scratch, mountPath: /b, subPathExpr: b, readOnly: true, recursiveReadOnly: IfPossible}
            volumes:
            - {name: scratch, emptyDir: {medium: Memory, sizeLimit: 1Mi}}
            - {name: node, hostPath: {path: /a, type: Directory}}
            - {name: claim, persistentVolumeClaim: {claimName: a, readOnly: true}}
            - {name: settings, configMap: {name: a, optional: true, defaultMode: 256, items: [{key: k, path: p, mode: 384}]}}
            - {name: login, secret: {secretName: a, optional: true, defaultMode: 256, items: [{key: k, path: p}]}}
            - {name: facts, downwardAPI: {defaultMode: 256, items: [{path: p, mode: 384, fieldRef: {fieldPath: metadata.uid}}]}}
            - name: mixed
              projected:
                defaultMode: 256
                sources:
                - configMap: {name: a, optional: true, items: [{key: k, path: a}]}
                - secret: {name: a, optional: true, items: [{key: k, path: b}]}
                - downwardAPI: {items: [{path: c, resourceFieldRef: {containerName: app, resource: limits.cpu}}]}
                - serviceAccountToken: {path: d, audience: vault, expirationSeconds: 700}
            - name: own
              ephemeral:
                volumeClaimTemplate:
                  metadata: {labels: {a: b}}
                  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
            - {name: driven, csi: {driver: a.example, fsType: xfs, readOnly: true, volumeAttributes: {a: b}, nodePublishSecretRef: {name: a}}}
            - {name: shared, nfs: {server: a.example, path: /a, readOnly: true}}
            - {name: fibre, fc: {targetWWNs: ["5000"], lun: 2, fsType: xfs, readOnly: true}}
            - {name: named, fc: {wwids: ["3600"]}}
            - name: remote
              iscsi:
                targetPortal: 192.0.2.1:3260
                portals: ["192.0.2.2:3260"]
                iqn: iqn.2020-01.com.example:disk
                initiatorName: iqn.2020-01.com.example:me
                iscsiInterface: own
                lun: 1
                fsType: xfs
                readOnly: true
                chapAuthDiscovery: true
                chapAuthSession: true
                secretRef: {name: a}
        """
      And I read PodTemplate "a"
      Then the response has all that was written

    @assumes:own-images @assumes:usual-pull-policy
    Scenario: An ephemeral container's fields come back
      Given Pod "a" exists with:
        """
        spec: {volumes: [{name: scratch, emptyDir: {}}, {name: disk, persistentVolumeClaim: {claimName: a}}]}
        """
      When I send the ephemeralcontainers of Pod "a" this merge patch:
        """
        spec:
          ephemeralContainers:
          - name: debug
            image: $IMAGE
            targetContainerName: app
            command: [sh, -c]
            args: [sleep 1, "2"]
            workingDir: /work
            imagePullPolicy: Never
            stdin: true
            stdinOnce: true
            tty: true
            terminationMessagePath: /tmp/end
            terminationMessagePolicy: FallbackToLogsOnError
            env: [{name: A, value: b}]
            envFrom: [{configMapRef: {name: a}}]
            securityContext: {runAsUser: 1001}
            volumeMounts: [{name: scratch, mountPath: /a}]
            volumeDevices: [{name: disk, devicePath: /dev/a}]
        """
      And I read Pod "a"
      Then the response has all that was written

    @since:1.34
    Scenario: The fields that pods gained in 1.33 and 1.34 come back
      When I create PodTemplate "a" with:
        """
        template:
          spec:
            hostUsers: false
            securityContext: {supplementalGroupsPolicy: Strict, seLinuxChangePolicy: Recursive}
            resources: {requests: {cpu: 50m}, limits: {memory: 64Mi}}
            resourceClaims: [{name: a, resourceClaimName: gpu}, {name: b, resourceClaimTemplateName: gpus}]
            containers:
            - name: app
              image: app
              securityContext: {procMount: Unmasked}
              resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]
              resources: {claims: [{name: a, request: first}]}
        """
      And I read PodTemplate "a"
      Then the response has all that was written

  @API-701
  Rule: Every field of a pod's status comes back as it was written

    Scenario: What a kubelet reports of a pod comes back
      Given Pod "a" exists
      When I send the status of Pod "a" this merge patch:
        """
        status:
          phase: Running
          reason: ByHand
          message: written by hand
          nominatedNodeName: a-$ID
          startTime: "2030-01-02T03:04:05Z"
          hostIP: 192.0.2.1
          hostIPs: [{ip: 192.0.2.1}, {ip: "2001:db8::1"}]
          podIP: 192.0.2.2
          podIPs: [{ip: 192.0.2.2}, {ip: "2001:db8::2"}]
          conditions: [{type: example.com/Checked, status: "False", reason: ByHand, message: not yet, lastTransitionTime: "2030-01-02T03:04:05Z", lastProbeTime: "2030-01-02T03:04:05Z"}]
          containerStatuses:
          - name: app
            image: app
            imageID: app@sha256:0
            containerID: cri://2
            ready: true
            started: true
            restartCount: 3
            state: {running: {startedAt: "2030-01-02T03:04:05Z"}}
            lastState:
              terminated:
                containerID: cri://1
                exitCode: 137
                signal: 9
                reason: Error
                message: killed
                startedAt: "2030-01-01T00:00:00Z"
                finishedAt: "2030-01-01T00:00:01Z"
            volumeMounts: [{name: a, mountPath: /a, readOnly: true, recursiveReadOnly: Disabled}]
        """
      And I read Pod "a"
      Then the response has all that was written

    @since:1.34
    Scenario: What a kubelet reports since 1.33 and 1.34 comes back
      Given Pod "a" exists with:
        """
        spec: {resourceClaims: [{name: gpu, resourceClaimName: a}]}
        """
      When I send the status of Pod "a" this merge patch:
        """
        status:
          observedGeneration: 1
          conditions: [{type: example.com/Checked, status: "True", observedGeneration: 1}]
          resourceClaimStatuses: [{name: gpu, resourceClaimName: a}]
          containerStatuses:
          - name: app
            state: {waiting: {reason: ByHand, message: not yet}}
            allocatedResources: {cpu: 20m}
            resources: {requests: {cpu: 10m}}
            user: {linux: {uid: 1001, gid: 1002, supplementalGroups: [1004, 1003]}}
        """
      And I read Pod "a"
      Then the response has all that was written
