records:
- entity_name: Soleram
  category_id: 5
  province_id: 26
- entity_name: Lancang Kuning
  category_id: 5
  province_id: 26
- entity_name: Kutang Barendo
  category_id: 5
  province_id: 26
