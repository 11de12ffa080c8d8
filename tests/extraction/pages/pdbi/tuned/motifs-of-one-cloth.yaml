records:
- entity_name: Motif Mega Mendung
  category_id: 4
  province_id: 10
- entity_name: Motif Singa Barong
  category_id: 4
  province_id: 10
- entity_name: Motif Patran Keris
  category_id: 4
  province_id: 10
