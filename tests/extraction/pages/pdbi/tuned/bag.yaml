records:
- entity_name: Noken
  category_id: 8
  province_id: 24
