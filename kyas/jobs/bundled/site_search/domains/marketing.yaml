# Blog posts, news and announcements.
content_domain: marketing
pages: !include detection/marketing.yaml
search:
  index: marketing
  searchable: [headline, articleBody, keywords]
  ranking: [desc(datePublished), desc(view_count)]
  facets: [articleSection, author, year]
name_from: headline
time: datePublished
relations:
  publisher: {entity: company, property: [self.site, self.domain], topic_from: articleSection}
properties:
  headline: {required: true, document: title, layers: document}
  articleBody: {required: true, min_length: 200, document: text, layers: document}
  author: {type: list, of: entity, entity: person, document: author, layers: document}
  datePublished: {type: date, document: published, layers: document}
  dateModified: !include fields/modified.yaml
  year: {type: number, derived_from: datePublished, regexes: '^\d{4}'}
  articleSection:
    aliases: ['article:section', '*.articleSection']
    document: section
    layers: [structured, document]
  keywords:
    type: list
    aliases: ['*.keywords', news_keywords, 'article:tag']
    ignore: '.{80}'
    layers: structured
  image: !include fields/image.yaml
  view_count: !include fields/views.yaml
