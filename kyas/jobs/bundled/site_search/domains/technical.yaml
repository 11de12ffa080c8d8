content_domain: technical
pages: !include detection/technical.yaml
search:
  index: technical
  searchable: [name, articleBody, programmingLanguage, codeSampleType]
  ranking: [desc(version), desc(view_count)]
  facets: [programmingLanguage, framework, version, apiEndpoint]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  articleBody: {required: true, document: text, layers: document}
  programmingLanguage: {type: list, layers: structured}
  version: {layers: structured}
  applicationCategory: {layers: structured}
  codeSampleType: {layers: structured}
  apiEndpoint: {type: list, layers: structured}
  framework: {layers: structured}
