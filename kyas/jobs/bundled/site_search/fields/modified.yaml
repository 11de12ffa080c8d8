type: date
aliases: ['*.dateModified', 'article:modified_time', 'og:updated_time']
layers: structured
