records:
- entity_name: Klepon
  category_id: 3
  province_id: null
- entity_name: Es Pisang Ijo
  category_id: 3
  province_id: 28
- entity_name: Bika Ambon
  category_id: 3
  province_id: 34
- entity_name: Dadar Gulung
  category_id: 3
  province_id: null
