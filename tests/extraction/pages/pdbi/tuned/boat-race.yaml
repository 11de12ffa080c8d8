records:
- entity_name: Pacu Jalur
  category_id: 9
  province_id: 26
