content_domain: social
pages: !include detection/social.yaml
search:
  index: social
  searchable: [text, transcript]
  ranking: [desc(uploadDate), desc(engagement)]
  facets: [platform, channel, sentiment]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  text: {required: true, document: text, layers: document}
  transcript: {layers: structured}
  uploadDate: {type: date, document: published, layers: document}
  channel: {layers: structured}
  viewCount: {type: number, layers: structured}
  commentCount: {type: number, layers: structured}
  platform: {layers: structured}
  sentiment: {layers: structured}
  author: {type: entity, entity: person, document: author, layers: document}
