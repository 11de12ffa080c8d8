content_domain: product-catalog
pages: !include detection/product-catalog.yaml
search:
  index: products
  searchable: [name, description, brand]
  ranking: [desc(aggregateRating), desc(popularity)]
  facets: [brand, category, priceRange, rating]
name_from: name
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: document}
  text: {required: true, document: text, layers: document}
  description: {layers: structured}
  sku: {layers: structured}
  offers: {layers: structured}
  brand: {type: entity, entity: company, layers: structured}
  category: {layers: structured}
  aggregateRating: {type: number, layers: structured}
  image: {layers: structured}
  priceRange: {layers: structured}
  rating: {type: number, layers: structured}
