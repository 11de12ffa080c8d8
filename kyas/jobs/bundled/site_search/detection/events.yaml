schema_types: [Event, EducationEvent, BusinessEvent, Conference]
urls:
  - '(?i)/(?:events?|webinars?|conferences?)/[^/?]'
