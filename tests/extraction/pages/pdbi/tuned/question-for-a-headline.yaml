records:
- entity_name: Rumah Honai
  category_id: 10
  province_id: 39
