records:
- entity_name: Sasando
  category_id: 1
  province_id: 23
