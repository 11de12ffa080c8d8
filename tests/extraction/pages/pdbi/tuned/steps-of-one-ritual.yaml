records:
- entity_name: Upacara Mitoni
  category_id: 11
  province_id: 5
