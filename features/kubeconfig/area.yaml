title: Kubeconfigs
story: kubectl works out which server to call, and as whom.
order: 10
