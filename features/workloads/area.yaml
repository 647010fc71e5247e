title: Workloads
story: The Deployment gets a ReplicaSet, and the ReplicaSet a Pod.
order: 100
