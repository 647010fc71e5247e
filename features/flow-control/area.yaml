title: Priority and fairness
story: The request waits for a seat.
order: 50
