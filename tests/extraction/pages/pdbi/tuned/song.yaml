records:
- entity_name: Lagu Sinanggar Tullo
  category_id: 5
  province_id: 34
