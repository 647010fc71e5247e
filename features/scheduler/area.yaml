title: The scheduler
story: The Pod waits in a queue, and is bound to a node.
order: 110
