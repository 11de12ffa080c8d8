records:
- entity_name: Tari Cakalele
  category_id: 14
  province_id: 19
- entity_name: Tari Lenso
  category_id: 14
  province_id: 19
- entity_name: Tari Saureka-reka
  category_id: 14
  province_id: 19
- entity_name: Tari Orlapei
  category_id: 14
  province_id: 19
- entity_name: Tari Katreji
  category_id: 14
  province_id: 19
- entity_name: Tari Bambu Gila
  category_id: 14
  province_id: 19
- entity_name: Tari Poco-poco
  category_id: 14
  province_id: 19
- entity_name: Tari Maku-maku
  category_id: 14
  province_id: 19
- entity_name: Tari Tnabar Ilaa
  category_id: 14
  province_id: 19
- entity_name: Tari Sawat
  category_id: 14
  province_id: 19
