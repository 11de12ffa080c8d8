records:
- entity_name: Papeda
  category_id: 3
  province_id: 24
- entity_name: Gudeg
  category_id: 3
  province_id: 5
- entity_name: Pempek
  category_id: 3
  province_id: 33
- entity_name: Tinutuan
  category_id: 3
  province_id: 31
- entity_name: Kerak Telor
  category_id: 3
  province_id: 6
- entity_name: Se'i Sapi
  category_id: 3
  province_id: 23
- entity_name: Rujak Cingur
  category_id: 3
  province_id: 12
- entity_name: Seruit
  category_id: 3
  province_id: 18
- entity_name: Kaledo
  category_id: 3
  province_id: 29
- entity_name: Plecing Kangkung
  category_id: 3
  province_id: 22
