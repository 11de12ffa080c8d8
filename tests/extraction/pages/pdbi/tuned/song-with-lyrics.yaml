records:
- entity_name: Lagu Bungong Jeumpa
  category_id: 5
  province_id: 21
