records:
- entity_name: Keris
  category_id: 13
  province_id: 5
