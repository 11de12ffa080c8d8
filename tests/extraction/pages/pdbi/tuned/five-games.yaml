records:
- entity_name: Engklek
  category_id: 9
  province_id: 10
- entity_name: Gatrik
  category_id: 9
  province_id: 10
- entity_name: Oray-orayan
  category_id: 9
  province_id: 10
- entity_name: Boy-boyan
  category_id: 9
  province_id: 10
- entity_name: Sorodot Gaplok
  category_id: 9
  province_id: 10
