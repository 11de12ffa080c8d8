records:
- entity_name: Rencong
  category_id: 13
  province_id: 21
- entity_name: Siwah
  category_id: 13
  province_id: 21
- entity_name: Peudeung
  category_id: 13
  province_id: 21
- entity_name: Bambu Runcing
  category_id: 13
  province_id: 21
