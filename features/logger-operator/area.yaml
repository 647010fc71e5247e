title: An example operator
order: 210
