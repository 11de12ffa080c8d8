records:
- entity_name: Randai
  category_id: 12
  province_id: 32
