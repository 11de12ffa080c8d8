schema_types: [Course, LearningResource, HowTo, Guide, VideoObject]
urls:
  - '(?i)/(?:courses?|learn|academy|tutorials?|lessons?|training)/[^/?]'
