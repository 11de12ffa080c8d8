# Model-written pages and labels. The gate is not trained on them. They are no source of facts.
on_topic:
  - title: Serunya Bermain Bentengan, Permainan Jadul yang Mulai Dilupakan
    expect: [Bentengan, 9, null]
    body: |
      Halo sobat, masih ingat masa kecil kalian?
      Bentengan adalah permainan beregu yang dimainkan di tanah lapang. Setiap regu menjaga sebuah tiang sebagai markas. Pemain yang tersentuh lawan menjadi tawanan.
      Permainan ini melatih kecepatan dan siasat anak-anak. Yuk, ajak adik kamu mencobanya!
  - title: "Bukan Sekadar Hiburan, Ini Makna Balogo bagi Urang Banjar"
    expect: [Balogo, 9, 14]
    body: |
      BANJARMASIN, KABAR.com - Balogo merupakan permainan tradisional suku Banjar di Kalimantan Selatan. Alatnya berupa kepingan tempurung kelapa yang disebut logo.
      <p>Baca juga: <a href="/x">Lima Pantai di Bali yang Sepi Pengunjung</a></p>
      Pemain mencungkil logo dengan tongkat bambu untuk merobohkan logo lawan. Dilansir dari laman dinas kebudayaan, permainan ini mengajarkan kejujuran.
  - title: Khasiat Loloh Cemcem dan Cara Meraciknya
    expect: [Loloh Cemcem, 15, 1]
    body: |
      Loloh cemcem adalah jamu dari Desa Penglipuran, Kabupaten Bangli. Ramuan ini diracik dari daun kedondong hutan dan dipercaya meredakan panas dalam.
      Warga meminumnya turun-temurun untuk menjaga kesehatan. Sebotol dijual dengan harga Rp 5.000.
  - title: Kerokan
    expect: [Kerokan, 15, null]
    body: |
      Kerokan adalah pengobatan tradisional Jawa untuk masuk angin.[1] Punggung diolesi minyak lalu digosok dengan uang logam sampai merah.[2]
      <h2>Referensi</h2>
      <ol><li>Santoso, Budi (2004). Pengobatan Rakyat di Jawa. Surabaya: Pustaka Timur.</li></ol>
  - title: Menguak Isi Prasasti Ciaruteun Peninggalan Tarumanegara
    expect: [Prasasti Ciaruteun, 6, 10]
    body: |
      Prasasti Ciaruteun ditemukan di tepi sungai di Kabupaten Bogor. Prasasti ini ditulis dengan aksara Pallawa dalam bahasa Sanskerta.
      Pada Prasasti Ciaruteun terpahat sepasang telapak kaki raja. Tiruannya disimpan di Museum Nasional, Jakarta.
  - title: "Sureq Galigo: Naskah Terpanjang dari Tanah Bugis"
    expect: [Sureq Galigo, 6, 28]
    body: |
      Sureq Galigo, juga dikenal sebagai La Galigo, adalah karya sastra yang ditulis dengan aksara lontara. Naskah ini disalin turun-temurun oleh para bangsawan Bugis.
      Salinan terlengkap Sureq Galigo tersimpan di Leiden, Belanda.
  - title: Filosofi Gorga pada Rumah Batak Toba
    expect: [Gorga, 7, 34]
    body: |
      Gorga adalah ragam hias yang diukir pada dinding rumah adat Batak Toba. Ukiran ini hanya memakai warna merah, hitam dan putih.
      Sulur gorga melambangkan harapan akan keturunan yang banyak.
  - title: Lirik Lagu Bungong Jeumpa Beserta Artinya
    expect: [Lagu Bungong Jeumpa, 5, 21]
    body: |
      Bungong Jeumpa adalah lagu daerah Aceh yang memuji bunga cempaka. Lagu ini biasa dinyanyikan untuk mengiringi tarian dan menyambut tamu.
      Syairnya menggambarkan kesuburan tanah Aceh.
  - title: Pesona Sasirangan Tembus Pasar Dunia
    expect: [Sasirangan, 4, 14]
    body: |
      Sasirangan merupakan kain adat suku Banjar yang dibuat dengan teknik jelujur lalu dicelup. Dahulu kain ini dipakai untuk mengobati orang sakit.
      Kini sasirangan dipamerkan hingga ke Jakarta dan Surabaya.
  - title: 5 Fakta Tari Caci yang Jarang Diketahui
    expect: [Tari Caci, 14, 23]
    body: |
      Tari Caci adalah tarian perang masyarakat Manggarai di Pulau Flores.
      <h2>1. Memakai Cambuk Kulit Kerbau</h2>
      Dua penari Tari Caci bergantian mencambuk dan menangkis dengan perisai.
      <h2>2. Digelar Seusai Panen</h2>
      Tarian ini dipentaskan sebagai ungkapan syukur setelah panen.
      <h2>3. Tanpa Dendam</h2>
      Penari yang terluka tidak boleh menyimpan dendam kepada lawannya.
  - title: SAPE, ALAT MUSIK PETIK SUKU DAYAK
    expect: [Sape, 1, 16]
    body: |
      Sape atau sampek adalah alat musik petik orang Dayak Kenyah di Kalimantan Timur. Badannya dipahat dari sebatang kayu utuh.
      Alat musik ini mirip dengan hasapi dari Sumatera Utara.
  - title: Asal Usul Telaga Biru, Cerita Rakyat dari Halmahera
    expect: [Asal Usul Telaga Biru, 2, 20]
    body: |
      Dahulu kala di Galela hiduplah sepasang kekasih bernama Majojaru dan Magohiduuru. Suatu hari Magohiduuru pergi merantau dan berjanji akan pulang.
      "Tunggulah aku di sini," katanya.
      Setahun kemudian Majojaru mendengar bahwa kapal kekasihnya karam. Ia menangis di bawah pohon beringin selama tiga hari. Air matanya akhirnya menjadi telaga yang biru.
  - title: Resep Gulai Itiak Lado Mudo Khas Bukittinggi, Empuk dan Anti Gagal
    expect: [Gulai Itiak Lado Mudo, 3, 32]
    body: |
      <h2>Bahan</h2>
      <ul><li>1 ekor itik</li><li>200 gram cabai hijau</li><li>2 batang serai</li><li>3 lembar daun jeruk</li></ul>
      <h2>Cara membuat</h2>
      <ol><li>Haluskan cabai, bawang merah, kunyit, lengkuas dan kemiri.</li><li>Masak itik bersama bumbu dengan api kecil sampai empuk.</li></ol>
  - title: Anggunnya Baju Bodo Warisan Perempuan Makassar
    expect: [Baju Bodo, 8, 28]
    body: |
      Baju bodo adalah pakaian adat berlengan pendek dari Sulawesi Selatan. Warnanya menunjukkan usia pemakainya.
      Selain itu, busana ini dikenakan bersama sarung sutra pada pesta pernikahan.
  - title: Mbaru Niang, Rumah Kerucut di Atas Awan
    expect: [Mbaru Niang, 10, 23]
    body: |
      Mbaru Niang adalah rumah adat berbentuk kerucut di Wae Rebo, Kabupaten Manggarai. Atapnya terbuat dari ijuk dan hampir menyentuh tanah.
      Rumah ini memiliki lima lantai. Dari Jakarta, kamu bisa terbang lewat Bali.
      <h2>Harga Tiket</h2>
      Setiap tamu membayar biaya menginap kepada pengelola kampung.
  - title: Sejarah dan Prosesi Yadnya Kasada
    expect: [Yadnya Kasada, 11, 12]
    body: |
      Yadnya Kasada merupakan upacara tahunan suku Tengger di Gunung Bromo. Dalam upacara ini warga melarung sesaji ke kawah sebagai ungkapan syukur kepada leluhur.
      Berbeda dengan umat Hindu di Bali, orang Tengger dipimpin oleh dukun pandita.
  - title: Mamanda
    expect: [Mamanda, 12, 14]
    body: |
      Mamanda adalah teater rakyat dari Kalimantan Selatan yang mirip dengan lenong Betawi. Lakonnya berkisar pada kehidupan istana.
      Kesenian ini dipentaskan di tengah penonton dengan dialog yang tidak ditulis.
  - title: Kujang Bukan Senjata Biasa, Begini Sejarahnya
    expect: [Kujang, 13, 10]
    body: |
      Kujang ialah senjata khas Sunda yang bilahnya melengkung dan berlubang. Pada mulanya kujang dipakai sebagai alat bertani.
      Senjata ini dianggap keramat sejak masa Kerajaan Pajajaran.
  - title: "Discover the Tifa: Heartbeat of Papua"
    expect: [Tifa, 1, 24]
    language: en
    body: |
      The tifa is a traditional drum from Papua, Indonesia. It is carved from a single log and covered with lizard skin.
      The instrument is played at feasts and dances. Subscribe to our newsletter for more.
  - title: Alles over de angklung
    expect: [Angklung, 1, 10]
    language: nl
    body: |
      De angklung is een traditioneel muziekinstrument van bamboe uit West-Java. Het instrument wordt geschud en geeft één toon. In Indonesië leren kinderen het op school.
  - title: Reog Ponorogo
    expect: [Reog Ponorogo, 12, 12]
    language: jv
    body: |
      Reog iku kesenian rakyat saka Ponorogo, Jawa Wetan. Kesenian iki nganggo topeng macan sing gedhe lan dihiasi wulu merak. Reog uga dadi tontonan ing acara bersih desa.
off_topic:
  - title: Hanbok, Pakaian Adat yang Anggun
    body: Hanbok adalah pakaian tradisional Korea yang dikenakan pada hari raya. Busana ini terdiri atas atasan pendek dan rok lebar.
  - title: Mengenal Tari Haka
    body: Haka merupakan tarian perang suku Maori di Selandia Baru. Penari menghentakkan kaki sambil menjulurkan lidah.
  - title: Legenda Mulan
    body: Pada zaman dahulu di Tiongkok hiduplah seorang gadis bernama Mulan. Suatu hari kaisar memanggil ayahnya untuk berperang. Ia pun menyamar sebagai pemuda.
  - title: Resep Lasagna Panggang
    body: Siapkan 8 lembar lasagna, 200 gr keju mozzarella, oregano dan saus tomat. Tumis daging dengan bawang bombay, susun berlapis lalu panggang di oven.
  - title: Gubernur Resmikan Pasar Baru di Medan
    body: Gubernur meresmikan pasar tradisional yang baru dipugar, Selasa. "Anggarannya Rp 12 miliar," ujarnya kepada wartawan. Acara dibuka dengan tarian.
  - title: Paket Wisata Labuan Bajo 3 Hari 2 Malam
    body: Harga paket sudah termasuk hotel, kapal dan tiket masuk. Wisatawan akan diajak ke pantai merah muda dan spot foto terbaik.
  - title: Kain Songket Palembang Premium
    body: Harga Rp 1.500.000, stok tersisa dua. Beli sekarang dan dapatkan diskon ongkir. Pengiriman setiap hari dari toko kami.
  - title: Kota Salatiga
    body: Salatiga adalah sebuah kota di Provinsi Jawa Tengah. Kota ini berbatasan dengan Kabupaten Semarang dan memiliki penduduk sekitar dua ratus ribu jiwa.
  - title: Mohammad Hatta
    body: Mohammad Hatta adalah negarawan yang lahir di Bukittinggi pada 1902. Ia menempuh pendidikan ekonomi di Belanda dan menjabat sebagai wakil presiden pertama.
  - title: Anoa
    body: Anoa adalah spesies kerbau kerdil yang hidup di hutan Sulawesi. Habitatnya terus menyempit sehingga hewan ini dilindungi.
  - title: Cara Mengobati Sakit Gigi
    body: Kompres pipi dengan air dingin dan minum obat pereda nyeri. Bila sakit berlanjut, periksakan ke dokter gigi.
  - title: Surfing in Lombok
    body: The south coast has waves for every level. Book a lesson at the beach, and expect to pay a low price for a hotel outside the season.
  - title: The Highland Bagpipe
    body: The bagpipe is a traditional wind instrument of Scotland. It is played at weddings and funerals.
