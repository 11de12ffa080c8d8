records:
- entity_name: Masjid Wapauwe
  category_id: 10
  province_id: 19
