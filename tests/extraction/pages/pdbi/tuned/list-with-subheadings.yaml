records:
- entity_name: Pinyaram
  category_id: 3
  province_id: 32
- entity_name: Gulai Itiak Lado Mudo
  category_id: 3
  province_id: 32
- entity_name: Sala Lauak
  category_id: 3
  province_id: 32
