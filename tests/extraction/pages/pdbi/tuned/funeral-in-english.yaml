records:
- entity_name: Ngaben
  category_id: 11
  province_id: 1
