title: The API
story: The object is stored, and everybody who watches is told.
order: 80
