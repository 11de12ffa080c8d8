records:
- entity_name: Siger
  category_id: 8
  province_id: 18
