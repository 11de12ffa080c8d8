records:
- entity_name: Saman Dance
  category_id: 14
  province_id: 21
