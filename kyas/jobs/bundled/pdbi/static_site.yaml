title: Budaya Indonesia
description: Tarian, musik, kuliner, cerita rakyat, dan warisan budaya lainnya. Setiap kalimat disertai sumbernya.
home: Beranda
entry: entri
entries: entri
category: Kategori
province: Provinsi
origin: Asal daerah
by_category: Menurut kategori
by_province: Menurut provinsi
no_category: Tanpa kategori
no_province: Tanpa provinsi
search: Cari nama, kategori, atau provinsi
nothing_found: Tidak ada entri yang cocok.
supplement: Entri ini melengkapi entri yang sudah ada di PDBI.
preview: Pratinjau untuk penyunting
footer: Entri disusun secara otomatis dari kutipan sumber yang tercantum pada setiap entri.
