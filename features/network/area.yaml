title: The network
story: It joins an EndpointSlice, and packets find their way to it.
order: 140
