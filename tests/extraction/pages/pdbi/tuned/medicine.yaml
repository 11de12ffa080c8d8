records:
- entity_name: Tangas
  category_id: 15
  province_id: 13
