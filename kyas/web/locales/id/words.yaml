# Words that the engine stores, and pages show.
net-new: baru
enrich: melengkapi
supplement: tambahan
skip: dilewati
defer: ditunda
reject: ditolak
rules: aturan
a person: manusia
right: benar
wrong: salah
off-topic: di luar topik
same: sama
apart: berbeda
single-source: satu sumber
low-confidence: keyakinan rendah
sensitive: sensitif
other: lainnya
shadow: belum terbit
queued: dalam antrean
published: terbit
withdrawn: ditarik
edited: disunting orang
rejected: ditolak
split: pemecahan PDF
gate: penyaringan
classify: klasifikasi
extract: ekstraksi
encode: pengodean
decide: keputusan
publish: penerbitan
fetched: diambil
relevant: relevan
candidates: kandidat
accepted: diterima
entries: entri
records: rekaman
new: baru
enriched: melengkapi
skipped: dilewati
deferred: ditunda
supplemented: tambahan
retired: dicabut
duplicates: duplikat
invalid: tidak sah
no domain: tanpa domain
without a domain: tanpa domain
PDF units: bagian PDF
relevant units: bagian yang relevan
failed: gagal
nothing is left to do: selesai
only paused hosts remain: tinggal host yang dijeda
the job's page budget is spent: jatah halaman tugas ini habis
it was interrupted: dihentikan
its process was killed: prosesnya dimatikan
it could not go on: tidak dapat dilanjutkan
its input could not be read: masukannya tidak terbaca
"waits for a model or a person: the rules are unsure": "menunggu model atau manusia: aturan ragu"
"waits for a person: the model is unsure": "menunggu manusia: model ragu"
"waits for a person: the model gave no usable answer": "menunggu manusia: jawaban model tidak dapat dipakai"
"waits for a model or a person: it fits several subjects": "menunggu model atau manusia: cocok dengan beberapa subjek"
"waits for a model or a person: no category was found": "menunggu model atau manusia: kategorinya tidak ditemukan"
"waits for a model: not in the job's language": "menunggu model: bukan dalam bahasa tugas ini"
"waits for a second independent source or a person: sensitive": "menunggu sumber independen kedua atau manusia: sensitif"
"waits for a second independent source or a person: low credibility": "menunggu sumber independen kedua atau manusia: kredibilitas rendah"
"waits for a model or a person: it may not be the name of an item": "menunggu model atau manusia: mungkin ini bukan nama suatu objek"
waits for a page that says what it is: menunggu halaman yang memberikan definisinya
waits for a page that tells the story: menunggu halaman yang menuturkan ceritanya
waits for a page that says more about it: menunggu halaman yang membahasnya lebih lengkap
Is this a named subject of the kind that the job collects?: Apakah ini subjek bernama dari jenis yang dikumpulkan tugas ini?
Does the library already hold these facts?: Apakah perpustakaan sudah memuat fakta ini?
Is it well enough supported to be published?: Apakah dukungannya cukup untuk diterbitkan?
