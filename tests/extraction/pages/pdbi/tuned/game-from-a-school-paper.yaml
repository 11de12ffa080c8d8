records:
- entity_name: Bentengan
  category_id: 9
  province_id: null
