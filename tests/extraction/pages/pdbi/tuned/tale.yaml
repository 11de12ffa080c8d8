records:
- entity_name: Legenda Batu Menangis
  category_id: 2
  province_id: 13
