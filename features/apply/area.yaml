title: Apply and patches
story: It decides whether to create a Deployment or to change one.
order: 30
