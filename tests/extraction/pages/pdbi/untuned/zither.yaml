records:
- entity_name: Sape
  category_id: 1
  province_id: 16
