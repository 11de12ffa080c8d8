schema_types: [TechArticle, APIReference, SoftwareSourceCode, SoftwareApplication, WebAPI]
urls:
  - '(?i)/(?:docs?|documentation|guides?|manual|reference|api)/[^/?]'
  - '(?i)//docs\.[^/]+/[^/?]'
