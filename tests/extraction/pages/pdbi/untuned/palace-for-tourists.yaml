records:
- entity_name: Istana Maimun
  category_id: 10
  province_id: 34
