records:
- entity_name: Begasing
  category_id: 9
  province_id: 16
