description: A product or a service that is on offer, its prices, or a shop's range.
platforms:
  WordPress:
    classes: [single-product, tax-product_cat, woocommerce-shop]
    endpoints: [/wp/v2/product/, /wp/v2/product_cat/]
  Drupal: {classes: [path-product, page-node-type-product, page-node-type-service]}
  Adobe Experience Manager: {urls: '/(?:products|services|solutions)/[^/?]'}
  Shopify: {urls: '/(?:products|collections)/', endpoints: .oembed}
  Magento: {classes: [catalog-product-view, catalog-category-view]}
  Squarespace: {classes: collection-type-products}
urls:
  - '(?i)/(?:products?|product-category|collections|shop|store|services?|solutions|item|produk|toko|layanan)/(?=[^/?])'
  - '(?i)/(?:pricing|plans|services|shop)/?(?:\?|$)'
  - '(?i)//(?:shop|store)\.'
schema_types: [Product, ProductGroup, Offer, Service, Brand]
og_types: [product, product.item, product.group, og:product]
twitter_cards: product
traits: price
sections: [products, shop, services, solutions]
classes: [add-to-cart, product-form, product-details, product-price, product-info]
phrases: [add to cart, add to bag, add to basket, in stock, free shipping, buy now, warranty,
          get a quote, free quote, free consultation, our services, we offer, we provide, our team,
          free trial, a demo, per month]
