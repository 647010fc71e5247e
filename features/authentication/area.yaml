title: Authentication
story: The API server finds out who is asking.
order: 40
