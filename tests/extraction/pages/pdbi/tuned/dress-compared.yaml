records:
- entity_name: Baju Bodo
  category_id: 8
  province_id: 28
