records:
- entity_name: Kue Bingka Kentang
  category_id: 3
  province_id: 14
