schema_types: [Article, Review, Person, Organization]
urls:
  - '(?i)/(?:customers|case-stud(?:y|ies)|customer-stories|success-stories)/[^/?]'
