replicas: 1
colour: red
banner: true
