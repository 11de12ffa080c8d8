type: url
aliases: ['og:image', 'twitter:image']
ignore: '#\w+$'  # the id of a thing, and no file
layers: structured
