records:
- entity_name: Gorga
  category_id: 7
  province_id: 34
