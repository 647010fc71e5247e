title: Informers and work queues
story: A controller's cache takes it in, and queues its name.
order: 90
