content_domain: support
pages: !include detection/support.yaml
search:
  index: support
  searchable: [name, articleBody, acceptedAnswer]
  ranking: [desc(lastReviewed), desc(helpful_count)]
  facets: [productAffected, severity, status]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  articleBody: {required: true, document: text, layers: document}
  acceptedAnswer: {layers: structured}
  lastReviewed: {type: date, layers: structured}
  productAffected: {type: list, layers: structured}
  severity: {layers: structured}
  supportLevel: {layers: structured}
  author: {type: entity, entity: person, document: author, layers: document}
