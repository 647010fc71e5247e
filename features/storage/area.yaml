title: Storage
story: The Pod's claim is bound to a volume that its node can reach.
order: 115
