records:
- entity_name: Megoak-goakan
  category_id: 9
  province_id: 1
