# Conferences, meetings and webinars.
content_domain: events
pages: !include detection/events.yaml
search:
  index: events
  searchable: [name, description, text]
  ranking: [asc(startDate)]
  facets: [eventType, location.name, year]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  description: !include fields/description.yaml
  text: {document: text, layers: document}
  startDate:
    type: datetime
    aliases: ['event:start_time']
    regexes: '(?i)^(?:when|date|starts?|start date|date (?:and|&) time):?\s(.{0,30}\d{4})'
    within: details
    layers: [structured, pattern]
  endDate:
    type: datetime
    aliases: ['event:end_time']
    regexes: '(?i)^(?:ends?|end date):?\s(.{0,30}\d{4})'
    within: details
    layers: [structured, pattern]
  year: {type: number, derived_from: startDate, regexes: '^\d{4}'}
  location:
    type: object
    fields:
      name:
        regexes: '^(?:Where|Location|Venue)(?::\s|\n)([^\n:]{3,100})$'
        within: details
        layers: [structured, pattern]
      address: {aliases: address.streetAddress, layers: structured}
      city: {aliases: address.addressLocality, layers: structured}
      country: {aliases: address.addressCountry, layers: structured}
      url: {type: url, layers: structured}
  organizer:
    type: entity
    entity: company
    regexes: '^(?:Organi[sz]er:?|(?:Organi[sz]ed|Hosted) by:?)\s([^\n:]{2,80})$'
    within: details
    layers: [structured, pattern]
  eventType:
    aliases: ['@type']
    ignore: '^Event$'
    lookup:
      business: BusinessEvent
      conference: [ConferenceEvent, summit]
      education: EducationEvent
      concert: MusicEvent
      festival: []
      meeting: []
      meetup: []
      webinar: []
      workshop: []
    regexes: '(?i)\b(conference|summit|concert|festival|meeting|meetup|webinar|workshop)s?\b'
    within: [title, url]
    layers: [structured, pattern]
  recordingUrl:
    type: url
    aliases: [recordedIn, video.contentUrl, video.embedUrl, 'og:video', 'og:video:url']
    layers: structured
