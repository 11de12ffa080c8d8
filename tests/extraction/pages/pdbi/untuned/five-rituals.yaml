records:
- entity_name: Ngaben
  category_id: 11
  province_id: 1
- entity_name: Kasada
  category_id: 11
  province_id: 12
- entity_name: Tiwah
  category_id: 11
  province_id: 15
- entity_name: Pasola
  category_id: 11
  province_id: 23
- entity_name: Peusijuek
  category_id: 11
  province_id: 21
