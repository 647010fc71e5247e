title: Charts without their images
order: 230
