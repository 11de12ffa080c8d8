aliases: [video.transcript, '*.transcript']
ignore: '^(?:https?:)?/\S*$'  # where the transcript is, not what it says
document: captions
layers: [structured, document]
