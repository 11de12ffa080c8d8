records:
- entity_name: Ayam Taliwang
  category_id: 3
  province_id: 22
