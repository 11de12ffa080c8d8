records:
- entity_name: Rambu Solo
  category_id: 11
  province_id: 28
