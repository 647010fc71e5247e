title: Resizing
story: It can grow and shrink while it runs.
order: 130
