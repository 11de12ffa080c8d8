records:
- entity_name: Coto Makassar
  category_id: 3
  province_id: 28
  ingredients:
  - 500 gr daging sapi
  - 2 liter air cucian beras
  - 100 gr kacang tanah sangrai
  steps:
  - Rebus daging sampai empuk.
  - Tumis bumbu, lalu masukkan ke dalam kaldu.
  - Tambahkan kacang dan masak sampai mendidih.
