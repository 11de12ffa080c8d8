records:
- entity_name: Candi Muara Takus
  category_id: 10
  province_id: 26
