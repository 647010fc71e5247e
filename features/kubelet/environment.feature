@kubelet @requires:nodes
Feature: What a container starts with
  Its command, its variables, its working folder and its /etc/hosts are all settled before its first process runs.

  @KLT-150
  Rule: A container's command and args replace the command of its image

    Scenario Outline: command and args decide a container's first process
      Given Pod "web" is started and ready with:
        """
        spec: {terminationGracePeriodSeconds: 1, containers: [{stdin: true, command: <command>, args: <args>}]}
        """
      Then `tr '\0' ' ' < /proc/1/cmdline` in "web" soon prints "<line>"

      Examples:
        | case                    | command     | args        | line             |
        | neither is given        | null        | null        | (starts with) sh |
        | only a command          | [sleep, 1d] | null        | sleep 1d         |
        | only arguments          | null        | [sleep, 2d] | sleep 2d         |
        | a command and arguments | [sleep]     | [3d]        | sleep 3d         |

  @KLT-151 @assumes:no-sidecars
  Rule: The kubelet fills in $(NAME) in a container's command and args, with no shell

    Scenario Outline: $(NAME) is filled in if it is known, and left if it is unknown or escaped
      When Pod "web" is started with:
        """
        spec:
          restartPolicy: Never
          containers: [{env: [{name: WORD, value: hello}], <fields>, "$(WORD)-$(WORD)", "$(OTHER)", "$$(WORD)"]}]
        """
      And I read the log of Pod "web"
      Then the response soon is 200 with:
        | text | "hello-hello $(OTHER) $(WORD)\\n" |

      Examples:
        | case             | fields                     |
        | in the command   | command: [echo             |
        | in the arguments | command: [echo], args: [-e |

  @KLT-152
  Rule: A container's variable can use those before it, and a later one replaces an earlier one of its name

    Scenario: Variables from two ConfigMaps and a list build on each other in order
      Given ConfigMap "first" exists with:
        """
        data: {A: first, B: first, C: first}
        """
      And ConfigMap "second" exists with:
        """
        data: {B: second, C: second}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          containers:
            - envFrom: [{configMapRef: {name: first}}, {configMapRef: {name: second}}]
              env: [{name: C, value: own}, {name: D, value: $(A)+$(C)+$(E)}, {name: E, value: late}]
        """
      Then `echo $A $B $C $D` in "web" soon prints "first second own first+own+$(E)"

  @KLT-153 @since:1.34
  Rule: The prefix of an envFrom may have any printable character but the equals sign

    Scenario Outline: envFrom takes no prefix, and prefixes of letters, digits and signs
      Given <case> "settings" exists with:
        """
        <field>: {colour: red}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          containers:
            - envFrom:
                - {<reference>: &settings {name: settings}}
                - {<reference>: *settings, prefix: p_}
                - {<reference>: *settings, prefix: "1-"}
                - {<reference>: *settings, prefix: "@~ %."}
        """
      When I exec `env` in "web"
      Then the exec has:
        | stdout | (contains) p_colour=red    |
        | stdout | (contains) 1-colour=red    |
        | stdout | (contains) @~ %.colour=red |
      And `echo $colour` in "web" soon prints "red"

      Examples:
        | case      | field      | reference    |
        | ConfigMap | data       | configMapRef |
        | Secret    | stringData | secretRef    |

  @KLT-154
  Rule: A container has variables for the address and each port of every Service that was in its namespace when it started

    Scenario: A container has variables for a Service, but not for a headless or a later one
      Given Service "book-shop" exists with:
        """
        spec: {ports: [{name: http, port: 8765, targetPort: 8080}, {name: old-name, port: 53, protocol: UDP}]}
        """
      And $IP is the "spec.clusterIP" of Service "book-shop"
      And Service "alias" exists with:
        """
        spec: {type: ExternalName, externalName: shop.example}
        """
      And Service "headless" exists with:
        """
        spec: {clusterIP: None}
        """
      And things have settled
      And Pod "web" is started and ready
      When Service "late" exists
      And I exec `env` in "web"
      Then the exec has:
        | stdout | (contains) BOOK_SHOP_SERVICE_HOST=$IP         |
        | stdout | (contains) BOOK_SHOP_SERVICE_PORT=8765        |
        | stdout | (contains) BOOK_SHOP_SERVICE_PORT_OLD_NAME=53 |
        | stdout | (contains) BOOK_SHOP_PORT=tcp://              |
        | stdout | (contains) BOOK_SHOP_PORT_8765_TCP=tcp://     |
        | stdout | (contains) BOOK_SHOP_PORT_8765_TCP_ADDR=$IP   |
        | stdout | (contains) BOOK_SHOP_PORT_8765_TCP_PORT=8765  |
        | stdout | (contains) BOOK_SHOP_PORT_8765_TCP_PROTO=tcp  |
        | stdout | (contains) BOOK_SHOP_PORT_53_UDP_PROTO=udp    |
        | stdout | (lacks) HEADLESS_                             |
        | stdout | (lacks) ALIAS_                                |
        | stdout | (lacks) LATE_                                 |
      And `echo $BOOK_SHOP_PORT $BOOK_SHOP_PORT_8765_TCP` in "web" soon prints "tcp://$IP:8765 tcp://$IP:8765"

  @KLT-155
  Rule: workingDir is where a container's command and every exec start

    Scenario: workingDir may name a folder that the image lacks
      Given Pod "web" is started and ready with:
        """
        spec: {containers: [{workingDir: /srv/shop, script: "pwd >/tmp/start"}]}
        """
      Then `cat /tmp/start; pwd` in "web" soon prints "/srv/shop /srv/shop"

  @KLT-156
  Rule: The kubelet writes a pod's /etc/hosts, with the pod's own name and its hostAliases

    Scenario: hostAliases put two names for one address into /etc/hosts
      Given Pod "web" is started and ready with:
        """
        spec: {hostAliases: [{ip: 192.0.2.7, hostnames: [shop.example, till.example]}]}
        """
      And $ADDRESS is the "status.podIP" of Pod "web"
      Then `echo $(grep 192.0.2.7 /etc/hosts)` in "web" soon prints "192.0.2.7 shop.example till.example"
      And `echo $(grep web /etc/hosts)` in "web" soon prints "(starts with) $ADDRESS web"
      And `echo $(grep 127.0.0.1 /etc/hosts)` in "web" soon prints "127.0.0.1 localhost"

    Scenario: A container that mounts its own /etc/hosts keeps that one
      Given ConfigMap "names" exists with:
        """
        data: {hosts: 192.0.2.8 mine}
        """
      And Pod "web" is started and ready with:
        """
        spec:
          hostAliases: [{ip: 192.0.2.7, hostnames: [shop.example]}]
          volumes: [{name: names, configMap: {name: names}}]
          containers: [{name: usual}, {name: own, volumeMounts: [{name: names, mountPath: /etc/hosts, subPath: hosts}]}]
        """
      Then `cat /etc/hosts` in "web/own" soon prints "192.0.2.8 mine"
      And `cat /etc/hosts` in "web/usual" soon prints "(contains) shop.example"

  @KLT-157 @requires:host-access
  Rule: The /etc/hosts of a pod on the host's network is a copy of the node's, with the pod's hostAliases added

    Scenario: A hostNetwork pod's /etc/hosts has the node's entries and then its hostAliases
      Given Pod "web" is started and ready with:
        """
        spec:
          hostNetwork: true
          hostAliases: [{ip: 192.0.2.7, hostnames: [shop.example]}]
          volumes: [{name: node, hostPath: {path: /etc/hosts, type: File}}]
          containers: [{volumeMounts: [{name: node, mountPath: /node-hosts, readOnly: true}]}]
        """
      And $NAMES is what `echo $(grep -v "#" /node-hosts)` prints in "web"
      Then `echo $(grep -v "#" /etc/hosts)` in "web" soon prints "$NAMES 192.0.2.7 shop.example"
