aliases: [video.transcript, '*.transcript']
document: captions
layers: [structured, document]
