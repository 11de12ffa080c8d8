records:
- entity_name: Lempah Kuning
  category_id: 3
  province_id: 2
  origin: Bangka
