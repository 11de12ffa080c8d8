schema_types: [Product, ProductGroup, Offer, Service, Brand]
urls:
  - '(?i)/(?:products?|shop|services?)/[^/?]'
og_types: product
