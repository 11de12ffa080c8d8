pages:
  schema_types: !include schema-types.yaml
  og_types: [business.business, company]
  urls: '(?i)/(?:compan(?:y|ies)|business(?:es)?|biz|listings?|firms?|firmen|members?|suppliers?|vendors?|organi[sz]ations?|perusahaan)/(?!page/|categor|tag/|search|\d\d?/?$)[^/?]'
  css: main address, article address, .vcard .org, .company-profile, .company-details, .business-profile
each:
  css:
    - .company-card, .business-card, .listing-card, .company-item, .listing-item, .directory-item, .h-card
    - .company:not(body):not(span):not(h1):not(h2):not(h3):not(a), .business:not(body), div.listing, li.listing, article.listing
  xpath:
    - //table[descendant::tr[1][th[1][re:test(., '^\s*(company|business|firm)( name)?\s*$', 'i')]][not(td)]]//tr[td]
  repeats: !include cards.yaml
name_from: name
enrich_from: site
enrich_links: [contact, kontak, about, tentang, impressum, imprint, über uns]

relations:
  directory: {entity: company, property: [self.site, self.domain]}
search:
  index: companies
  searchable: [name, city, street, region, site, postal_code, email, phone]
  ranking: desc(size)
  facets: [country, region, city]

properties:
  name:
    type: entity
    entity: company
    required: true
    aliases: legalName
    css: .company-name, .business-name, .fn.org
    document: title
    layers: [structured, selector, document]
    ignore: '(?i)^(?:home|about|contact|search)(?: us| results)?$|\b(?:not found|been removed|no longer)\b|^(?:all |top \d* ?|best )?(?:companies|businesses|listings|members|suppliers)\b|\bpage \d+'

  street:
    aliases: [address.streetAddress, location.address.streetAddress, street address, "business:contact_data:street_address"]
    css: .street-address, .p-street-address, .street
    ignore: '(?:,.*){2}'  # a whole address, which the regexes take apart
    regexes: &addresses !include addresses.yaml
  city:
    aliases: [address.addressLocality, location.address.addressLocality, town, "business:contact_data:locality"]
    css: .locality, .p-locality, span.city
    ignore: '[,\d].*[,\d]|, \p{Lu}|.{50}'
    transforms: trim
    regexes: *addresses
  region:
    aliases: [address.addressRegion, location.address.addressRegion, state, province, "business:contact_data:region"]
    css: span.region, .p-region, span.state
    ignore: '.{40}'
    transforms: trim
    lookup: !include regions.yaml
    regexes: *addresses
  postal_code:
    aliases: [address.postalCode, location.address.postalCode, postcode, zip, zip code, "business:contact_data:postal_code"]
    css: .postal-code, .p-postal-code, span.zip
    ignore: '^\D*$|.{11}'
    regexes: *addresses
  country:
    type: country
    aliases: [address.addressCountry, location.address.addressCountry, "business:contact_data:country_name"]
    css: .country-name, .p-country-name, span.country
    regexes: *addresses

  phone:
    type: phone
    aliases: [telephone, contactPoint.telephone, tel, phone number, call us, telefon, telepon, telp, t, téléphone, tél,
      teléfono, telefono, telefone, telefoon]
    regexes:
      - '(?i)\b(?:call|phone|telephone|tel|telefon|telp|reach(?:ed)?|ring|dial)\b(?:(?!fax)[^\d\n+(]){0,30}((?:\+|\()?\d[\d ()./-]{5,}\d)(?!.*\b(?:claim|advertis))'
      - '(?<!(?i:fax)\D{0,20})(?<![\w+-])(\+\d[\d ().-]{7,}\d|(?:1-)?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4})(?![\w-]| \((?i:fax)|.*\b(?:claim|advertis))'
      - '(?<!(?i:fax)\W*)^(?:\(0\d{1,4}\)|0\d{1,4}[ ./-])[\d ./-]{5,}\d$'  # a national number on a line of its own
  email:
    type: email
    aliases: [contactPoint.email, e-mail]
    regexes: '(?<![\w.+-])[\w.+-]+@(?:[\w-]+\.)+\p{L}{2,}'
    ignore: '(?i)^mailto:\?|\b(?:no-?reply|privacy|abuse|webmaster|you|yourname)@'
  site:
    type: url
    aliases: [url, website, web, web site, homepage, visit website, visit site, company website]
    css: a.website, .website a
    xpath: //a[starts-with(@href, 'http')][contains(., '.')][contains(@href, normalize-space())][not(ancestor::header or ancestor::footer or ancestor::nav or ancestor::aside)]
    regexes:
      - '(?i)\b(?:website|web site|online at|visit|find (?:us|them) at)\b[^\n.@]{0,20}?(?<![\w@/-])((?:https?://)?(?:[a-z\d-]+\.)+[a-z]{2,}(?:/[^\s,;)]*[\w/])?)(?![\w@])'
      - '(?<![\w@/.])www\.(?:[a-z\d-]+\.)+[a-z]{2,}'
    ignore: '(?i)(?:^|[/.])(?:facebook|instagram|linkedin|twitter|x|youtube|tiktok|yelp|google|wikipedia|wa)\.(?:com|org|me)\b'
  size:
    type: number
    description: How many people the company employs
    aliases: [numberOfEmployees, employees, number of employees, headcount, staff, company size, team size]
    transforms: no-brackets
    regexes:
      - '(?i)(?<![\d$€£.,–-]|\d (?:to|[–-]) |(?:with|from|of) (?:just|only) |\b(?:customers?|clients?)\b[^.\n]{0,150})\b(\d[\d,.]*)(?:\+? (?:full-time )?(?:employees|staff)\b|-(?:person|strong) (?:team|company|firm|staff|workforce))'
      - '(?i)\b(?:employs|employing|team of|staff of|workforce of|headcount of) (?:about |around |some |roughly |approximately |nearly |over |more than )?(\d[\d,.]*+)(?![–%-]| to \d)'
    model: true
