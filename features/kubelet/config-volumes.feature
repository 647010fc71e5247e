@kubelet
Feature: ConfigMaps and Secrets as files
  The kubelet reads the object, and writes a file for each of its keys. A projected volume does the same for several objects at once.

  Background:
    Given ConfigMap "settings" exists with:
      """
      data: {colour: red, size: large}
      """
    And Secret "settings" exists with:
      """
      stringData: {colour: blue, size: small}
      """

  @KLT-100 @requires:nodes @assumes:own-security-context
  Rule: Each key of a ConfigMap or a Secret becomes a file with the mode 0644, which any user can read

    Scenario Outline: A user other than root reads the keys of a volume
      Given Pod "web" is started and ready with:
        """
        spec:
          securityContext: {runAsUser: 1000}
          volumes: [{name: files, <volume>}]
          containers: [{volumeMounts: [{name: files, mountPath: /files}]}]
        """
      Then `ls /files; stat -L -c "%a %u" /files/colour; cat /files/colour` in "web" soon prints "colour size 644 0 <colour>"

      Examples:
        | case                  | volume                                                | colour |
        | a ConfigMap volume    | configMap: {name: settings}                           | red    |
        | a Secret volume       | secret: {secretName: settings}                        | blue   |
        | a projected ConfigMap | projected: {sources: [{configMap: {name: settings}}]} | red    |
        | a projected Secret    | projected: {sources: [{secret: {name: settings}}]}    | blue   |

  @KLT-101 @requires:nodes @assumes:own-security-context
  Rule: defaultMode sets the mode of every file in a ConfigMap, Secret or projected volume

    Scenario Outline: With defaultMode 0400, root reads a file that another user cannot
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: files, <volume>}]
          containers:
            - {volumeMounts: &files [{name: files, mountPath: /files}]}
            - {name: guest, securityContext: {runAsUser: 1000}, volumeMounts: *files}
        """
      Then `stat -L -c %a /files/colour /files/size; cat /files/colour` in "web" soon prints "400 400 <colour>"
      And `cat /files/colour` in "web/guest" soon prints "(contains) Permission denied"

      Examples:
        | case                  | volume                                                                   | colour |
        | a ConfigMap volume    | configMap: {name: settings, defaultMode: 0400}                           | red    |
        | a Secret volume       | secret: {secretName: settings, defaultMode: 0400}                        | blue   |
        | a projected ConfigMap | projected: {defaultMode: 0400, sources: [{configMap: {name: settings}}]} | red    |
        | a projected Secret    | projected: {defaultMode: 0400, sources: [{secret: {name: settings}}]}    | blue   |

  @KLT-102 @requires:nodes @assumes:own-security-context
  Rule: items choose the keys that a volume shows, and give each a path and perhaps a mode

    Scenario Outline: items show one key at two paths, and leave the other out
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: files, <opening>, items: [{key: colour, path: deep/down/paint}, {key: colour, path: private, mode: 0400}]<closing>}]
          containers:
            - {volumeMounts: &files [{name: files, mountPath: /files}]}
            - {name: guest, securityContext: {runAsUser: 1000}, volumeMounts: *files}
        """
      Then `cd /files; ls; stat -L -c %a deep/down/paint private; cat private` in "web" soon prints "deep private 644 400 <colour>"
      And `cat /files/deep/down/paint` in "web/guest" soon prints "<colour>"

      Examples:
        | case                  | opening                                           | closing | colour |
        | a ConfigMap volume    | configMap: {name: settings                        | }       | red    |
        | a Secret volume       | secret: {secretName: settings                     | }       | blue   |
        | a projected ConfigMap | projected: {sources: [{configMap: {name: settings | }}]}    | red    |
        | a projected Secret    | projected: {sources: [{secret: {name: settings    | }}]}    | blue   |

  @KLT-103 @requires:nodes
  Rule: One ConfigMap or Secret can be behind several volumes of a pod

    Scenario: Eight volumes of two objects each show their own object
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes:
            - {name: a, configMap: {name: settings}}
            - {name: b, configMap: {name: settings}}
            - {name: c, secret: {secretName: settings}}
            - {name: d, secret: {secretName: settings}}
            - {name: e, projected: {sources: [{configMap: {name: settings}}]}}
            - {name: f, projected: {sources: [{configMap: {name: settings}}]}}
            - {name: g, projected: {sources: [{secret: {name: settings}}]}}
            - {name: h, projected: {sources: [{secret: {name: settings}}]}}
          containers:
            - volumeMounts:
                - {name: a, mountPath: /v/a}
                - {name: b, mountPath: /v/b}
                - {name: c, mountPath: /v/c}
                - {name: d, mountPath: /v/d}
                - {name: e, mountPath: /v/e}
                - {name: f, mountPath: /v/f}
                - {name: g, mountPath: /v/g}
                - {name: h, mountPath: /v/h}
        """
      Then `for file in /v/*/colour; do cat $file; echo; done` in "web" soon prints "red red blue blue red red blue blue"
      And `stat -L -c %a /v/*/colour` in "web" soon prints "644 644 644 644 644 644 644 644"
      When I delete Pod "web"
      Then Pod "web" is soon gone

  @KLT-104 @requires:nodes
  Rule: Pods that start together with many ConfigMap volumes all get to run

    Scenario: Five replicas with ten ConfigMap volumes each all run
      Given these objects exist:
        """
        apiVersion: v1
        kind: ConfigMapList
        items: [{metadata: {name: a}}, {metadata: {name: b}}, {metadata: {name: c}}, {metadata: {name: d}}, {metadata: {name: e}},
                {metadata: {name: f}}, {metadata: {name: g}}, {metadata: {name: h}}, {metadata: {name: i}}]
        """
      When ReplicaSet "web" exists with:
        """
        spec:
          replicas: 5
          template:
            spec:
              schedulerName: null
              terminationGracePeriodSeconds: 1
              volumes: [{name: a, configMap: {name: a}}, {name: b, configMap: {name: b}}, {name: c, configMap: {name: c}},
                        {name: d, configMap: {name: d}}, {name: e, configMap: {name: e}}, {name: f, configMap: {name: f}},
                        {name: g, configMap: {name: g}}, {name: h, configMap: {name: h}}, {name: i, configMap: {name: i}},
                        {name: j, configMap: {name: settings}}]
              containers:
                - name: app
                  image: $IMAGE
                  command: [sleep, 1d]
                  readinessProbe: {exec: {command: [grep, red, /j/colour]}, periodSeconds: 2, timeoutSeconds: 10}
                  volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}, {name: c, mountPath: /c}, {name: d, mountPath: /d},
                                 {name: e, mountPath: /e}, {name: f, mountPath: /f}, {name: g, mountPath: /g}, {name: h, mountPath: /h},
                                 {name: i, mountPath: /i}, {name: j, mountPath: /j}]
        """
      Then ReplicaSet "web" soon has:
        | status.readyReplicas | 5 |

  @KLT-105 @requires:nodes
  Rule: A volume shows the Secret of the pod's own namespace

    Scenario: A volume ignores a Secret of the same name in another namespace
      Given Secret "settings" in namespace "$OTHER_NAMESPACE" exists with:
        """
        stringData: {colour: black, weight: heavy}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: plain, secret: {secretName: settings}}, {name: projected, projected: {sources: [{secret: {name: settings}}]}}]
          containers: [{volumeMounts: [{name: plain, mountPath: /plain}, {name: projected, mountPath: /projected}]}]
        """
      Then `ls /plain; cat /plain/colour` in "web" soon prints "colour size blue"
      And `ls /projected; cat /projected/colour` in "web" soon prints "colour size blue"

  @KLT-106 @requires:nodes
  Rule: fsGroup gives a volume's files to that group, and lets the group read them

    Scenario Outline: With fsGroup, a user who is not the owner reads an owner-only file
      Given Pod "web" is started and ready with:
        """
        spec:
          securityContext: {runAsUser: 1000, fsGroup: 1001}
          volumes: [{name: files, <volume>}]
          containers: [{volumeMounts: [{name: files, mountPath: /files}]}]
        """
      Then `stat -L -c "%a %u:%g" /files/colour; cat /files/colour` in "web" soon prints "440 0:1001 <colour>"

      Examples:
        | case                                        | volume                                                                | colour |
        | a ConfigMap volume                          | configMap: {name: settings, defaultMode: 0400}                        | red    |
        | a Secret volume                             | secret: {secretName: settings, defaultMode: 0400}                     | blue   |
        | a Secret volume whose mode allows it anyway | secret: {secretName: settings, defaultMode: 0440}                     | blue   |
        | a projected Secret                          | projected: {defaultMode: 0440, sources: [{secret: {name: settings}}]} | blue   |

  @KLT-107 @requires:nodes
  Rule: A projected volume shows several sources in one folder

    @quick
    Scenario: A projected volume shows a ConfigMap, a Secret and the pod's name
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes:
            - name: all
              projected:
                sources:
                  - configMap: {name: settings, items: [{key: colour, path: a}]}
                  - secret: {name: settings, items: [{key: size, path: b}]}
                  - downwardAPI: {items: [{path: c, fieldRef: {fieldPath: metadata.name}}]}
          containers: [{volumeMounts: [{name: all, mountPath: /all}]}]
        """
      Then `ls /all; cat /all/a /all/b /all/c` in "web" soon prints "a b c redsmallweb"

  @KLT-108 @requires:nodes
  Rule: A key that a volume names and its object lacks keeps the pod from starting, unless the source is optional

    Scenario Outline: A pod waits for a volume's missing key, and starts when it is added
      Given Pod "web" is started with:
        """
        spec:
          volumes: [{name: files, <source>, items: [{key: weight, path: weight}]}}]
          containers: [{volumeMounts: [{name: files, mountPath: /files}]}]
        """
      Then the events about Pod "web" soon include:
        | type    | reason      | message                            |
        | Warning | FailedMount | (contains) references non-existent |
      And the container "web" soon has:
        | state.waiting | (present) |
      When I send <case> "settings" this merge patch:
        """
        data: {weight: MTIz}
        """
      Then `cat /files/weight` in "web" soon prints "<weight>"

      Examples:
        | case      | source                        | weight |
        | ConfigMap | configMap: {name: settings    | MTIz   |
        | Secret    | secret: {secretName: settings | 123    |

    Scenario: An optional source leaves out the key or the object that is missing
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes:
            - {name: some, configMap: {name: settings, optional: true, items: [{key: weight, path: weight}, {key: size, path: size}]}}
            - {name: none, secret: {secretName: missing, optional: true}}
          containers: [{volumeMounts: [{name: some, mountPath: /some}, {name: none, mountPath: /none}]}]
        """
      Then `echo "[$(ls /some)] [$(ls /none)]"` in "web" soon prints "[size] []"

  @KLT-109 @requires:nodes @slow
  Rule: A volume follows its ConfigMap or Secret through creation, change and deletion, and a subPath mount does not
    The kubelet looks once in a minute or a minute and a half.

    Scenario: Volumes follow an object that comes, one that changes and one that goes
      Given ConfigMap "old" exists with:
        """
        data: {age: great}
        """
      And Secret "old" exists with:
        """
        stringData: {age: great}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          volumes:
            - {name: map-comes, configMap: {name: new, optional: true}}
            - {name: map-changes, configMap: {name: settings}}
            - {name: map-goes, configMap: {name: old, optional: true}}
            - {name: secret-comes, secret: {secretName: new, optional: true}}
            - {name: secret-changes, secret: {secretName: settings}}
            - {name: secret-goes, secret: {secretName: old, optional: true}}
            - name: maps
              projected: {sources: [{configMap: {name: new, optional: true}}, {configMap: {name: settings}}, {configMap: {name: old, optional: true}}]}
            - name: secrets
              projected: {sources: [{secret: {name: new, optional: true}}, {secret: {name: settings}}, {secret: {name: old, optional: true}}]}
          containers:
            - volumeMounts:
                - {name: map-comes, mountPath: /map/1}
                - {name: map-changes, mountPath: /map/2}
                - {name: map-goes, mountPath: /map/3}
                - {name: secret-comes, mountPath: /secret/1}
                - {name: secret-changes, mountPath: /secret/2}
                - {name: secret-goes, mountPath: /secret/3}
                - {name: maps, mountPath: /maps}
                - {name: secrets, mountPath: /secrets}
                - {name: map-changes, mountPath: /colour, subPath: colour}
        """
      And `grep -h "" /map/*/* /secret/*/* /maps/* /secrets/*` in "web" soon prints "red large great blue small great great red large great blue small"
      When ConfigMap "new" exists with:
        """
        data: {news: fresh}
        """
      And Secret "new" exists with:
        """
        stringData: {news: hot}
        """
      And I send ConfigMap "settings" this merge patch:
        """
        data: {colour: green, size: null, weight: heavy}
        """
      And I send Secret "settings" this merge patch:
        """
        {data: {size: null}, stringData: {colour: pink, weight: light}}
        """
      And I delete ConfigMap "old"
      And I delete Secret "old"
      And 45 seconds pass
      Then `grep -h "" /map/*/*` in "web" soon prints "fresh green heavy"
      And `grep -h "" /secret/*/*` in "web" soon prints "hot pink light"
      And `grep -h "" /maps/*` in "web" soon prints "green fresh heavy"
      And `grep -h "" /secrets/*` in "web" soon prints "pink hot light"
      And `cat /colour` in "web" soon prints "red"
      And the container "web" has:
        | restartCount | 0 |

  @KLT-110 @requires:nodes
  Rule: A ConfigMap or Secret volume is read-only whatever its mount says, and a Secret's is kept in memory

    Scenario: ConfigMap and Secret mounts are read-only although readOnly is false
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: map, configMap: {name: settings}}, {name: secret, secret: {secretName: settings}}]
          containers: [{volumeMounts: [{name: map, mountPath: /map, readOnly: false}, {name: secret, mountPath: /secret, readOnly: false}]}]
        """
      Then `touch /map/new` in "web" soon prints "(contains) Read-only file system"
      And `touch /secret/new` in "web" soon prints "(contains) Read-only file system"
      And `stat -f -c %T /secret` in "web" soon prints "tmpfs"

  @KLT-111 @requires:nodes @detail
  Rule: The files of a ConfigMap volume are links through the folder ..data

    Scenario: A ConfigMap key's file links through ..data
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: files, configMap: {name: settings}}]
          containers: [{volumeMounts: [{name: files, mountPath: /files}]}]
        """
      Then `readlink /files/colour; stat -c %F /files/..data` in "web" soon prints "..data/colour symbolic link"

  @KLT-112
  Rule: An immutable ConfigMap or Secret keeps its data and stays immutable, and can still be labelled and deleted

    Scenario Outline: An object takes a change before it is marked immutable, and none after
      Given I send <case> "settings" this merge patch:
        """
        data: {size: aHVnZQ==}
        """
      When I read <case> "settings" and put it back with:
        """
        immutable: true
        """
      Then these reads and dry runs soon get these answers:
        | verb  | object            | with                             | answer |
        | patch | <case> "settings" | data: {size: dGlueQ==}           | 422    |
        | patch | <case> "settings" | data: {weight: dGlueQ==}         | 422    |
        | patch | <case> "settings" | immutable: false                 | 422    |
        | patch | <case> "settings" | metadata: {labels: {team: blue}} | 200    |
      And <case> "settings" has:
        | data.size | aHVnZQ== |
      When I delete <case> "settings"
      Then <case> "settings" does not exist

      Examples:
        | case      |
        | ConfigMap |
        | Secret    |
