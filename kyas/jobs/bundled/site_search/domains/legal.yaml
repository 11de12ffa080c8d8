# Terms, policies and laws.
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
  version:
    regexes: '\b[vV]ersion:? v?(\d+(?:\.\d+)*)(?![\w/-])'
    within: opening
    layers: [structured, pattern]
  datePublished:  # the day from which this version holds, if it says so
    type: date
    aliases: [legislationDate]
    regexes: '(?i)\b(?:effective|updated|revised|modified)(?: date| as of| on| from)?:?\s(\w+\.? \w+,? \d{4}|\d{4}-\d\d-\d\d)'
    within: [opening, details]
    document: published
    layers: [structured, pattern, document]
  jurisdiction:
    aliases: [legislationJurisdiction]
    regexes: 'governed [^.\n]{0,80}?\blaws? of (?:the )?(?:(?:State|Commonwealth|Province|Republic) of )?((?!State\b)\p{Lu}[\w’'']+(?: (?:and |of )?\p{Lu}\w+)*)'
    within: text
    layers: [structured, pattern]
  documentType:
    aliases: [legislationType]
    regexes: '(?i)\b(privacy|cookie|acceptable[ -]use|usage[ -]polic|data[ -]processing|service[ -]level|terms|tos\b|licen[sc]e|eula|imprint|impressum|refund|guidelines|code[ -]of[ -]conduct|agreement)'
    within: [title, url]
    lookup:
      privacy policy: privacy
      cookie policy: cookie
      acceptable use policy: [acceptable use, acceptable-use, usage polic, usage-polic]
      data processing agreement: [data processing, data-processing]
      service level agreement: [service level, service-level]
      terms of service: [terms, tos]
      licence: [license, eula]
      imprint: impressum
      refund policy: refund
      guidelines: [code of conduct, code-of-conduct]
      agreement: []
    layers: [structured, pattern]
