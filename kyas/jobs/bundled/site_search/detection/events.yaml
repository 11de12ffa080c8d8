description: One event with a time to attend it, such as a conference, a webinar, a meeting or a concert.
platforms:
  WordPress:
    classes: [single-tribe_events, single-event, single-events, single-webinar]
    endpoints: [/wp/v2/tribe_events/, /wp/v2/event/, /wp/v2/events/, /wp/v2/webinar/]
  Drupal: {classes: [page-node-type-event, page-node-type-webinar]}
  Squarespace: {classes: eventitem}
urls:
  - '(?i)/(?:events?|webinars?|conferences?|concerts?|meetings?|meetups?|seminars?|calendar|whats-on|acara)/(?=[^/?])'
  - '(?i)//events?\.(?=[^/]+/[^/?])'
schema_types: [Event, EducationEvent, BusinessEvent, Conference]
og_types: [event, events.event]
sections: [events, webinars, calendar, meetings, what's on]
titles: '(?i)\b(?:webinar|meetup|(?:board|committee|commission|council|public|annual|regular) (?:meeting|hearing)s?|(?:conference|summit|festival|symposium) 20\d\d)\b'
classes: [event-details, event-date, event-detail]
phrases: [join us, register now, agenda, speakers, keynote, venue, tickets, rsvp, doors open,
          add to calendar, save the date, will be held, public comment, this event, this webinar,
          attendees, line-up, early bird]
