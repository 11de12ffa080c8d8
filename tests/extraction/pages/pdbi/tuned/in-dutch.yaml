records:
- entity_name: Angklung
  category_id: 1
  province_id: 10
