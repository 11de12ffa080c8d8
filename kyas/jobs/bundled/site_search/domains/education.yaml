content_domain: education
pages: !include detection/education.yaml
search:
  index: education
  searchable: [name, description, articleBody, transcript]
  ranking: [desc(datePublished), desc(enrollment_count)]
  facets: [educationalLevel, learningResourceType, language, duration]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  articleBody: {required: true, document: text, layers: document}
  description: {layers: structured}
  learningResourceType: {layers: structured}
  educationalLevel: {layers: structured}
  timeRequired: {layers: structured}
  hasCourseInstance: {layers: structured}
  transcript: {layers: structured}
  datePublished: {type: date, document: published, layers: document}
  language: {layers: structured}
  duration: {layers: structured}
  author: {type: entity, entity: person, document: author, layers: document}
