content_domain: customer-stories
pages: !include detection/customer-stories.yaml
search:
  index: customers
  searchable: [headline, articleBody, about.name, quotes]
  ranking: [desc(datePublished), desc(prominence)]
  facets: [industry, companySize, region, useCase]
name_from: headline
relations: !include relations.yaml
properties:
  headline: {required: true, document: title, layers: document}
  articleBody: {required: true, document: text, layers: document}
  about: {layers: structured}
  industry: {layers: structured}
  companySize: {layers: structured}
  region: {layers: structured}
  useCase: {layers: structured}
  metrics: {type: list, layers: structured}
  quotes: {type: list, layers: structured}
  datePublished: {type: date, document: published, layers: document}
  author: {type: entity, entity: person, document: author, layers: document}
