# English. An element with one of these classes is content even in a sidebar's place.
content_classes: [ingredients]
