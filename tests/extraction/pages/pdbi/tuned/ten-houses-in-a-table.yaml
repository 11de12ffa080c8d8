records:
- entity_name: Krong Bade
  category_id: 10
  province_id: 21
- entity_name: Rumah Bolon
  category_id: 10
  province_id: 34
- entity_name: Rumah Gadang
  category_id: 10
  province_id: 32
- entity_name: Nuwo Sesat
  category_id: 10
  province_id: 18
- entity_name: Rumah Kebaya
  category_id: 10
  province_id: 6
- entity_name: Rumah Lamin
  category_id: 10
  province_id: 16
- entity_name: Tongkonan
  category_id: 10
  province_id: 28
- entity_name: Baileo
  category_id: 10
  province_id: 19
- entity_name: Sasadu
  category_id: 10
  province_id: 20
- entity_name: Mbaru Niang
  category_id: 10
  province_id: 23
