records:
- entity_name: Prasasti Yupa
  category_id: 6
  province_id: 16
