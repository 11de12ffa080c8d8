records:
- entity_name: Tifa
  category_id: 1
  province_id: 19
- entity_name: Kolintang
  category_id: 1
  province_id: 31
- entity_name: Serune Kalee
  category_id: 1
  province_id: 21
- entity_name: Panting
  category_id: 1
  province_id: 14
