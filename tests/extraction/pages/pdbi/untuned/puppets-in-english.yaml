records:
- entity_name: Wayang Golek
  category_id: 12
  province_id: 10
