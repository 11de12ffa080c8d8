records:
- entity_name: Karinding
  category_id: 1
  province_id: 10
- entity_name: Calung
  category_id: 1
  province_id: 10
- entity_name: Celempung
  category_id: 1
  province_id: 10
- entity_name: Jentreng
  category_id: 1
  province_id: 10
