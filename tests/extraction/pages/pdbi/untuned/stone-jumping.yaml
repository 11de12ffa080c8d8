records:
- entity_name: Fahombo
  category_id: 11
  province_id: 34
