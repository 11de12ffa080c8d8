records:
- entity_name: Tari Caci
  category_id: 14
  province_id: 23
  origin: Manggarai
  dancers: Dua orang laki-laki
  occasion: Pesta syukur panen dan pembukaan ladang
  meaning: Melambangkan keberanian dan sportivitas kaum lelaki
