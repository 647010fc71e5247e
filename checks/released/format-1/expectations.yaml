format: 1
skips:
  CFG-030/the-plain-view: "the client client-node lacks config-commands: ways to show and edit kubeconfig files, as `kubectl config` has"
  CFG-030/only-what-the-current-context-uses: "the client client-node lacks config-commands: ways to show and edit kubeconfig files, as `kubectl config` has"
  CFG-030/a-view-that-stands-on-its-own: "the client client-node lacks config-commands: ways to show and edit kubeconfig files, as `kubectl config` has"
failures:
  CFG-012/both-files-set-one/in-order: expected requests to red with Bearer red-token, but found ["blue with Bearer blue-token"]
  CFG-012/both-files-set-one/reversed: expected requests to blue with Bearer blue-token, but found ["red with Bearer red-token"]
