records:
- entity_name: Kethoprak
  category_id: 12
  province_id: 11
