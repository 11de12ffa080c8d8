records:
- entity_name: Loloh Cemcem
  category_id: 15
  province_id: 1
