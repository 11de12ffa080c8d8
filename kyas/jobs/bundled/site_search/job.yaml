# The pages of one site, as typed records. Without a topic, every page is relevant.
name: site-search

detection: !include detection/shared.yaml

shapes:
  marketing: !include domains/marketing.yaml
  support: !include domains/support.yaml
  education: !include domains/education.yaml
  technical: !include domains/technical.yaml
  customer-stories: !include domains/customer-stories.yaml
  product-catalog: !include domains/product-catalog.yaml
  events: !include domains/events.yaml
  legal: !include domains/legal.yaml
  social: !include domains/social.yaml
