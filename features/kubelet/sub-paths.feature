@kubelet @requires:nodes
Feature: Mounting a part of a volume
  A mount's subPath names one file or folder of its volume. A subPathExpr does so with the container's variables.

  @KLT-130
  Rule: A subPath mounts one file of a volume, and leaves the files beside it as they are

    Scenario Outline: A subPath mounts a file into /etc, as a new one and over an old one
      Given ConfigMap "settings" exists with:
        """
        data: {word: from-the-map, other: unseen}
        """
      And Secret "settings" exists with:
        """
        stringData: {word: from-the-secret, other: unseen}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: files, <volume>}]
          containers: [{volumeMounts: [{name: files, mountPath: /etc/word, subPath: word}, {name: files, mountPath: /etc/hostname, subPath: word}]}]
        """
      Then `cat /etc/word; echo; cat /etc/hostname; echo; ls /etc/hosts` in "web" soon prints "<word> <word> /etc/hosts"
      And `ls /etc` in "web" soon prints "(lacks) other"

      Examples:
        | case                  | volume                                                                     | word            |
        | a ConfigMap volume    | configMap: {name: settings}                                                | from-the-map    |
        | a Secret volume       | secret: {secretName: settings}                                             | from-the-secret |
        | a projected volume    | projected: {sources: [{configMap: {name: settings}}]}                      | from-the-map    |
        | a downward API volume | downwardAPI: {items: [{path: word, fieldRef: {fieldPath: metadata.name}}]} | web             |

  @KLT-131
  Rule: A subPathExpr is filled in from the container's variables, and its folder is made if it is missing

    Scenario: A subPathExpr mount takes writes, and stays when its annotation changes
      Given Pod "web" is started and ready with:
        """
        metadata: {annotations: {team: blue}}
        spec:
          volumes: [{name: work, emptyDir: {}}]
          containers:
            - env:
                - {name: TEAM, valueFrom: {fieldRef: {fieldPath: "metadata.annotations['team']"}}}
                - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
              volumeMounts: [{name: work, mountPath: /part, subPathExpr: $(TEAM)/$(POD)}, {name: work, mountPath: /whole}]
        """
      When `touch /whole/blue/web/a /part/b` runs in "web"
      And I send Pod "web" this merge patch:
        """
        metadata: {annotations: {team: green}}
        """
      And things have settled
      Then `ls /part; ls /whole; ls /whole/blue/web` in "web" soon prints "a b blue a b"
      When I delete Pod "web"
      Then Pod "web" is soon gone

  @KLT-132
  Rule: A subPathExpr that would lead out of its volume is a CreateContainerConfigError

    Scenario Outline: A subPathExpr whose variable holds a forbidden path stops the container
      When Pod "web" is started with:
        """
        spec:
          volumes: [{name: work, emptyDir: {}}]
          containers: [{env: [{name: PART, value: <value>}], volumeMounts: [{name: work, mountPath: /part, subPathExpr: $(PART)}]}]
        """
      Then the container "web" soon has:
        | state.waiting.reason  | CreateContainerConfigError |
        | state.waiting.message | (contains) <message>       |
      When I delete Pod "web"
      Then Pod "web" is soon gone

      Examples:
        | case             | value | message                      |
        | an absolute path | /tmp  | must not be an absolute path |
        | a step upwards   | ..    | must not contain '..'        |

  @KLT-133
  Rule: A container whose subPathExpr names an empty variable waits until the variable has a value

    Scenario: A subPathExpr waits for the annotation behind its variable
      Given Pod "web" is started with:
        """
        spec:
          volumes: [{name: work, emptyDir: {}}]
          containers:
            - env: [{name: TEAM, valueFrom: {fieldRef: {fieldPath: "metadata.annotations['team']"}}}]
              volumeMounts: [{name: work, mountPath: /part, subPathExpr: logs/$(TEAM)-1}, {name: work, mountPath: /whole}]
        """
      Then the container "web" soon has:
        | state.waiting.reason  | CreateContainerConfigError |
        | state.waiting.message | missing value for TEAM     |
      When I send Pod "web" this merge patch:
        """
        metadata: {annotations: {team: blue}}
        """
      Then `ls /whole/logs` in "web" soon prints "blue-1"
      When I delete Pod "web"
      Then Pod "web" is soon gone

  @KLT-134
  Rule: A volume that is mounted over a folder hides what was there, and a deeper mount shows inside it

    Scenario: A deeper mount shows although it is listed first
      Given Pod "web" is started and ready with:
        """
        spec:
          volumes: [{name: outer, emptyDir: {}}, {name: inner, emptyDir: {}}]
          initContainers:
            - name: fill
              script: "mkdir /outer/below; touch /outer/seen /outer/below/hidden /inner/shown; exit"
              volumeMounts: [{name: outer, mountPath: /outer}, {name: inner, mountPath: /inner}]
          containers: [{volumeMounts: [{name: inner, mountPath: /data/below}, {name: outer, mountPath: /data}]}]
        """
      Then `ls /data; ls /data/below` in "web" soon prints "below seen shown"
