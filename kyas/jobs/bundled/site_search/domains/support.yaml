# Help pages, questions with their answers, and troubleshooting.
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
  articleBody: {required: true, min_length: 200, document: text, layers: document}
  author: {type: list, of: entity, entity: person, document: author, layers: document}
  acceptedAnswer:
    aliases: ['*.mainEntity.acceptedAnswer']
    layers: structured
  lastReviewed:
    type: date
    aliases: ['*.lastReviewed', dateModified, '*.dateModified', 'article:modified_time']
    regexes: '(?i)\blast (?:reviewed|updated|modified)(?: on)?:?\s(\w+\.? \w+,? \d{4}|\d{4}-\d\d-\d\d)'
    within: text
    layers: [structured, pattern]
  productAffected:
    type: list
    aliases: [about.name]
    regexes: '^(?:Applies [tT]o|Affected [pP]roducts?|Products? [aA]ffected):?\s(?:([^,\n]{2,60})(?:, |$))+'
    within: text
    layers: [structured, pattern]
  severity:
    one_of: [low, medium, high, critical]
    lookup: {low: minor, medium: moderate, high: [major, important], critical: [blocker, urgent]}
    regexes: '^Severity(?: [lL]evel)?:?\s(\w+)$'
    within: opening
    layers: [structured, pattern]
  supportLevel:
    one_of: [self-serve, assisted, enterprise]
    lookup: {self-serve: [self-service, self service]}
    regexes: '^Support [lL]evel:?\s([\w -]+)$'
    within: opening
    layers: [structured, pattern]
  helpful_count:
    type: number
    aliases: [upvoteCount, mainEntity.upvoteCount, 'interactionStatistic[LikeAction].userInteractionCount']
    layers: structured
