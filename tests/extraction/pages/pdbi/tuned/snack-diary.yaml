records:
- entity_name: Barongko
  category_id: 3
  province_id: 28
