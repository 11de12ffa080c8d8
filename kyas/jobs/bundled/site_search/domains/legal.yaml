content_domain: legal
pages: !include detection/legal.yaml
search:
  index: legal
  searchable: [name, text]
  ranking: [desc(version), desc(datePublished)]
  facets: [jurisdiction, documentType]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  text: {required: true, document: text, layers: document}
  version: {layers: structured}
  datePublished: {type: date, document: published, layers: document}
  jurisdiction: {layers: structured}
  documentType: {layers: structured}
