name: markets
crawl: {snapshots: true}

shapes:
  price:
    pages: {schema_types: Product}
    name_from: name
    observation: true
    of: company
    properties:
      name: {required: true}
      price: {type: money, aliases: offers, required: true}
      company: {type: entity, entity: company, aliases: brand}
