Skip to the content: Langsung ke isi
Pages: Halaman
Overview: Ringkasan
Decisions: Keputusan
Entries: Entri
Review: Tinjauan
Factory: Pabrik
Search: Cari
Entities: Entitas
Job: Tugas
Saved.: Tersimpan.
Your label is saved.: Label Anda tersimpan.
Saved. The change shows once the stages have carried it out.: Tersimpan. Perubahan tampak setelah selesai diproses.
Pause updates: Jeda pembaruan
More: Berikutnya
To the start: Ke awal
Close: Tutup
Open: Buka
Save: Simpan
Undo: Urungkan
Cancel: Batal
Filter: Saring
Name: Nama
Category: Kategori
Province: Provinsi
No category: Tanpa kategori
No province: Tanpa provinsi
all: semua
until: sampai
That did not work: Tidak berhasil
Go back: Kembali
Sign in: Masuk
Token: Token
That is not this server's token.: Itu bukan token server ini.
