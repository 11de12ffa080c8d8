records:
- entity_name: Mandau
  category_id: 13
  province_id: 15
