@charts @subject:bundled @requires:stand-ins
Feature: What the containers of an image do
  The configuration of `kube-tck serve` gives images a part to play, with or without the preset. These Rules are about
  kube-tck and not about Kubernetes, so no real cluster confirms them.

  @CHT-2410
  Rule: A pattern may leave out the registry, leading folders, the tag and the digest, and the first that matches counts

    Scenario: The exit code of each container tells which pattern has matched
      Given a cluster of its own is served with:
        """
        preset: charts
        config: |
          images:
            "shop/api:2.*": {exitCode: 2}
            shop/api: {exitCode: 1}
            a.b: {exitCode: 3}
        """
      When Pod "all" is started with:
        """
        spec:
          restartPolicy: Never
          containers:
            - {name: a, image: shop/api}
            - {name: b, image: "registry.invalid/team/shop/api:1.0"}
            - {name: c, image: "shop/api:2.10"}
            - {name: d, image: "shop/api:20@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}
            - {name: e, image: myshop/api}
            - {name: f, image: shop/api-docs}
            - {name: g, image: a.b}
            - {name: h, image: axb}
        """
      Then Pod "all" soon has:
        | status.containerStatuses[*].state.terminated.exitCode | [1, 1, 2, 1, 0, 0, 3, 0] |

  @CHT-2411
  Rule: A container of a named image logs, becomes ready and ends as its part says, and never runs its command

    Background:
      Given a local web server at $PORT, and a local webhook at $TLS_PORT that refuses everything
      And a cluster of its own is served with:
        """
        config:
          images:
            migrate: {exitCode: 1, runTime: 100s, log: "first\nsecond"}
            brief: {exitCode: 0, log: "done\n"}
            slow: {ready: 100s}
            broken: {ready: false}
            alpine: {ready: true, runTime: 0s}
            api: {forward: {8080: $PORT}}
            proxy: {forward: $PORT}
        """

    Scenario: Containers take their time
      When Pod "web" is started with:
        """
        spec: {containers: [{name: broken, image: broken}, {name: migrate, image: migrate}, {name: slow, image: slow}]}
        """
      And Pod "web" soon has:
        | status.phase | Running |
      And 60 seconds pass
      Then Pod "web" has:
        | status.containerStatuses[*].ready        | [false, true, false] |
        | status.containerStatuses[*].restartCount | [0, 0, 0]            |
      When I read the log of Pod "web" using "container=migrate"
      Then the response is 200 with:
        | text | "first\\nsecond\\n" |
      When 60 seconds pass
      Then Pod "web" has:
        | status.containerStatuses[*].ready                         | [false, true, true] |
        | status.containerStatuses[*].restartCount                  | [0, 1, 0]           |
        | status.containerStatuses[1].lastState.terminated.exitCode | 1                   |
      When I send Pod "web" this merge patch:
        """
        spec: {activeDeadlineSeconds: 1}
        """
      Then Pod "web" soon has:
        | status.containerStatuses[*].state.terminated.exitCode | [0, 0, 0] |

    Scenario: Containers end although their pod would restart them, and an image without a part is still pulled
      When Pod "web" is started with:
        """
        spec:
          containers:
            - {name: brief, image: registry.invalid/brief}
            - {name: named, image: alpine, script: exit 3}
            - {name: other, image: "registry.invalid/other:1", imagePullPolicy: Never}
        """
      Then Pod "web" soon has:
        | status.containerStatuses[*].lastState.terminated.exitCode | [0, 0]            |
        | status.containerStatuses[2].state.waiting.reason          | ErrImageNeverPull |
      When I read the log of Pod "web" using "container=brief&previous=true"
      Then the response is 200 with:
        | text | "done\\n" |

    Scenario: Ports lead to a local program
      Given Pod "api" is started and ready with:
        """
        spec: {containers: [{image: api}]}
        """
      And Pod "proxy" is started and ready with:
        """
        spec: {containers: [{image: proxy}]}
        """
      And Pod "client" is started and ready
      And $API is the "status.podIP" of Pod "api"
      And $PROXY is the "status.podIP" of Pod "proxy"
      Then `wget -qO- $API:8080` in "client" soon prints "local"
      And `wget -qO- $API:9090` in "client" soon prints "api"
      And `wget -qO- $PROXY:9090` in "client" soon prints "local"

  @CHT-2412
  Rule: A configuration with a mistake is refused, with the place and the reason

    Scenario Outline: The cluster does not start
      When a cluster of its own is served with:
        """
        config: <config>
        """
      Then it refuses to start, saying '<message>'

      Examples:
        | case                          | config                                 | message                                               |
        | an unknown field at the top   | {image: {}}                            | config: the configuration has the unknown field image |
        | an unknown field of an image  | {images: {shop/api: {exit: 1}}}        | images.shop/api has the unknown field exit            |
        | an unknown resource           | {images: {a: {usage: {disk: 1}}}}      | images.a.usage has the unknown field disk             |
        | a list of images              | {images: [a]}                          | images must be object                                 |
        | an exit code that is too high | {images: {a: {exitCode: 256}}}         | images.a.exitCode must be <= 255                      |
        | a time that is a number       | {images: {a: {runTime: 5}}}            | images.a.runTime must be string                       |
        | a time without a unit         | {images: {a: {runTime: soon}}}         | "soon" is not a duration, such as 5s                  |
        | a negative time               | {images: {a: {ready: -5s}}}            | "-5s" is not a duration                               |
        | a number for readiness        | {images: {a: {ready: 1}}}              | images.a.ready must be boolean,string                 |
        | a list for a log              | {images: {a: {log: [a]}}}              | images.a.log must be string                           |
        | a list for an amount          | {images: {a: {usage: {cpu: [1]}}}}     | images.a.usage.cpu must be string,number              |
        | a named port                  | {images: {a: {forward: {h2: 80}}}}     | images.a.forward must match pattern                   |
        | a port with a protocol        | {images: {a: {forward: {80/TCP: 80}}}} | images.a.forward must match pattern                   |
        | a local port of zero          | {images: {a: {forward: {80: 0}}}}      | images.a.forward.80 must be >= 1                      |
        | a file that holds a list      | "[a]"                                  | config.yaml: the configuration must be object         |
