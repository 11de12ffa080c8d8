# Case studies and testimonials.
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
  author: {type: list, of: entity, entity: person, document: author, layers: document}
  datePublished: {type: date, document: published, layers: document}
  about:
    type: object
    aliases: [itemReviewed]
    fields:
      name:
        type: entity
        entity: company
        regexes:
          - '^(?:Company|Customer|Client|Organi[sz]ation):?\s(?:name:? )?(\p{Lu}[^\n.:]{1,40}?)(?= (?:Location|Industry)\b|$)'
          - '(?i)^(?:case study|customer story|success story) ?[:|–-] ?([^\s:|]+(?: [^\s:|]+){0,2})(?:$|:)'
          - '(?i)^(\S+(?: \S+){0,2}?) ?[:|–-]? (?:case study|customer story|success story)$'
          - '^How (?!I |We )(\p{Lu}\S*(?: \p{Lu}\S*){0,2}) \p{Ll}+(?:s|ed|t)\b'
        within: [title, details]
        ignore: '(?i)^(?:stor(?:y|ies)|success|support|service|reviews?|login|portal|overview)\b'
        layers: [structured, pattern]
      url: {type: url, aliases: sameAs, layers: structured}
  industry:
    aliases: [about.industry]
    regexes: '(?:^| )(?:Industry|Sector):?\s(\p{Lu}[^\n.:]{2,40})$'
    within: details
    layers: [structured, pattern]
  companySize:
    aliases: [about.numberOfEmployees]
    regexes: '(?i)^(?:company size|size|employees|number of employees):?\s([^\n:]{0,20}\d[^\n:]{0,24})$'
    within: details
    layers: [structured, pattern]
  region:
    aliases: [about.address.addressCountry, contentLocation]
    regexes: '(?:^| )(?:Region|Location|Headquarters|Country):?\s(\p{Lu}[^\n:]{1,50}?)(?= Industry\b|$)'
    within: details
    layers: [structured, pattern]
  useCase:
    regexes: '^Use [cC]ases?:?\s(\p{Lu}[^\n.:]{2,60})$'
    within: details
    layers: [structured, pattern]
  metrics:  # the sentences that give a share or a factor
    type: list
    regexes: '(?:^|(?<=[.!?] ))((?=(?:[^\n.!?]|\.(?=\w)){0,160}?\d(?:%|x\b| percent))(?:[^\n.!?]|\.(?=\w)){12,200}+)'
    within: text
    transforms: trim
    layers: pattern
  quotes: {type: list, document: quotes, layers: document}
  prominence: {type: number, layers: structured}  # no page prints it: import it
