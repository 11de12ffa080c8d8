records:
- entity_name: Kujang
  category_id: 13
  province_id: 10
