# Products and services.
content_domain: product-catalog
pages: !include detection/product-catalog.yaml
search:
  index: products
  searchable: [name, description, brand, text]
  ranking: [desc(aggregateRating), desc(popularity)]
  facets: [brand, category, priceRange, rating]
name_from: name
observation: true
of: publisher
relations: !include relations.yaml
properties:
  name: {required: true, document: title, layers: [document, structured]}
  description: !include fields/description.yaml
  text: {document: text, layers: document}
  sku: {document: sku, layers: document}
  offers:
    type: list
    of: object
    # What can be bought comes first.
    aliases: ['offers[InStock]', 'hasVariant.offers[InStock]', hasVariant.offers]
    fields:
      price: {type: number, document: price, layers: document}
      priceCurrency: {document: currency, layers: document}
      availability:
        transforms: last-segment
        one_of:
          [InStock, OutOfStock, SoldOut, Discontinued, PreOrder, PreSale, BackOrder, MadeToOrder,
           LimitedAvailability, InStoreOnly, OnlineOnly, Reserved]
        lookup:
          InStock: [in stock, in_stock, available, available for order]
          OutOfStock: [out of stock, out_of_stock, oos, sold out, unavailable]
          PreOrder: pre-order
        document: availability
        layers: document
  priceRange:  # in the offer's own currency
    derived_from: offers.price
    bands: {0-25: 0, 25-50: 25, 50-100: 50, 100-250: 100, 250-500: 250, 500-1000: 500, 1000+: 1000}
  brand:
    type: entity
    entity: company
    aliases: [manufacturer, 'product:brand', 'og:brand']
    ignore: '^https?:|.{80}'
    regexes: '^(?:Brand|Manufacturer|Marke|Hersteller|Marque|Marca):\s?([^\n:]{2,40})$'
    within: details
    layers: [structured, pattern]
  category:
    aliases: [serviceType, 'product:category']
    ignore: '^https?:|^\d+$'
    document: section
    layers: [structured, document]
  aggregateRating: {type: number, document: rating, layers: document}  # out of five
  rating: {type: number, derived_from: aggregateRating, regexes: '^\d'}  # whole stars
  image: !include fields/image.yaml
  popularity:
    type: number
    aliases: [aggregateRating.reviewCount, aggregateRating.ratingCount]
    layers: structured
