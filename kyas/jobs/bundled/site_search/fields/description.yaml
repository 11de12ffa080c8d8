aliases: ['og:description']
min_length: 20
document: lead
layers: [structured, document]
