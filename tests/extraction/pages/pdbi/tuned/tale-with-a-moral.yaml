records:
- entity_name: Situ Bagendit
  category_id: 2
  province_id: 10
