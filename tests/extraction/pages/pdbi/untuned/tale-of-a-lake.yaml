records:
- entity_name: Asal Usul Danau Tondano
  category_id: 2
  province_id: 31
