records:
- entity_name: Gado-gado
  category_id: 3
  province_id: 6
