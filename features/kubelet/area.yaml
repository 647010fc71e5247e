title: The kubelet
story: The node mounts its volumes, and starts and probes its containers.
order: 120
