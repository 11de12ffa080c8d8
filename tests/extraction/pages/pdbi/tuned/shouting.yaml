records:
- entity_name: Tari Piring
  category_id: 14
  province_id: 32
