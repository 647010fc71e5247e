title: Custom resources
order: 200
