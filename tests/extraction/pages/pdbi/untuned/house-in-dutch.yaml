records:
- entity_name: Tongkonan
  category_id: 10
  province_id: 28
