title: Client libraries
order: 220
