type: date
aliases: ['*.dateModified', 'article:modified_time', 'og:updated_time']
document: modified
layers: [structured, document]
