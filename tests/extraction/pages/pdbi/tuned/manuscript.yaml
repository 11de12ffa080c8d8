records:
- entity_name: Naskah La Galigo
  category_id: 6
  province_id: 28
