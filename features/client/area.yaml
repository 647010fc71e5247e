title: Clients
story: It asks the server what kinds there are, and reads your manifest.
order: 20
