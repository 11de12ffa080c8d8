records:
- entity_name: Tradisi Bau Nyale
  category_id: 11
  province_id: 22
