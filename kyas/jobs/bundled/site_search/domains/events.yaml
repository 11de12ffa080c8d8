content_domain: events
pages: !include detection/events.yaml
search:
  index: events
  searchable: [name, description]
  ranking: [asc(startDate)]
  facets: [eventType, location, year]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  text: {required: true, document: text, layers: document}
  description: {layers: structured}
  startDate: {type: date, layers: structured}
  endDate: {type: date, layers: structured}
  location: {layers: structured}
  organizer: {type: entity, entity: company, layers: structured}
  eventType: {layers: structured}
  recordingUrl: {layers: structured}
  year: {type: number, layers: structured}
