records:
- entity_name: Kain Sasirangan
  category_id: 4
  province_id: 14
  material: Katun atau sutra
  technique: Jelujur
  motifs:
  - Gigi haruan
  - Kambang kacang
  - Ombak sinapur karang
