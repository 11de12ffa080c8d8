records:
- entity_name: Tiwul
  category_id: 3
  province_id: 5
