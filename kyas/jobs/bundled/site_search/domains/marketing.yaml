content_domain: marketing
pages: !include detection/marketing.yaml
search:
  index: marketing
  searchable: [headline, articleBody, keywords]
  ranking: [desc(datePublished), desc(view_count)]
  facets: [articleSection, author, year]
name_from: headline
relations:
  publisher: {entity: company, property: [self.site, self.domain], topic_from: articleSection}
properties:
  headline: {required: true, document: title, layers: document}
  articleBody: {required: true, document: text, layers: document}
  author: {type: entity, entity: person, document: author, layers: document}
  datePublished: {type: date, document: published, layers: document}
  dateModified: {type: date, layers: structured}
  articleSection: {layers: structured}
  keywords: {type: list, layers: structured}
  image: {layers: structured}
  year: {type: number, layers: structured}
