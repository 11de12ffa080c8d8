records:
- entity_name: Ulos
  category_id: 4
  province_id: 34
- entity_name: Tapis
  category_id: 4
  province_id: 18
- entity_name: Ulap Doyo
  category_id: 4
  province_id: 16
- entity_name: Karawo
  category_id: 4
  province_id: 7
