records:
- entity_name: Kunyit Asam
  category_id: 15
  province_id: null
- entity_name: Cabe Puyang
  category_id: 15
  province_id: null
- entity_name: Pahitan
  category_id: 15
  province_id: null
