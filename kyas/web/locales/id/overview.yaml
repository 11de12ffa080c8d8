Nothing has been crawled yet. Enter a site in the factory, or start a crawl, and this page fills by itself.: Belum ada yang dijelajahi. Masukkan situs di Pabrik atau mulai penjelajahan, dan halaman ini akan terisi sendiri.
Running now: Sedang berjalan
The totals are being counted.: Jumlahnya sedang dihitung.
Counted at: Dihitung pukul
From pages to results: Dari halaman ke hasil
"Still to fetch: {number}": "Belum diambil: {number}"
Harvest rate: Tingkat panen
The share of fetched pages that are on the topic.: Bagian dari halaman yang diambil yang sesuai topik.
What is waiting, and why: Yang menunggu, dan sebabnya
in the queue: dalam antrean
nothing is running; run `kyas work`: tidak ada yang berjalan; jalankan `kyas work`
Deferred: Ditunda
No record: Tanpa rekaman
Nothing is waiting.: Tidak ada yang menunggu.
Hosts: Host
Host: Host
Fetched: Diambil
Relevant: Relevan
Failed: Gagal
Waiting: Menunggu
"Paused hosts: {number}": "Host yang dijeda: {number}"
Providers: Penyedia
"{calls} calls, {tokens} tokens": "{calls} panggilan, {tokens} token"
ready: siap
Spent in 24 hours: Terpakai dalam 24 jam
Spent on this job: Terpakai untuk tugas ini
"No model has been used: rules decide, and nothing is spent.": "Belum ada model yang dipakai: aturan yang memutuskan, tanpa biaya."
Runs: Proses
running: berjalan
Coverage: Cakupan
Subjects with an entry, imported ones included, by province and category.: Subjek yang memiliki entri, termasuk hasil impor, menurut provinsi dan kategori.
Held changes: Perubahan yang ditahan
These pages were lost or replaced together, as in an outage. What they gave is kept until you release the change, or a crawl sees it again days later.: Halaman-halaman ini hilang atau berganti serentak, seperti saat situs mengalami gangguan. Hasilnya tetap disimpan sampai Anda melepas perubahan ini, atau penjelajahan melihatnya lagi beberapa hari kemudian.
since: sejak
For example: Contoh
"Release: what these pages gave is removed or replaced": "Lepaskan: hasil dari halaman-halaman ini dihapus atau diganti"
the same notice: pemberitahuan yang sama
other text: teks lain
a redirect: pengalihan
a new page: halaman baru
no record: tanpa rekaman
forbidden by robots.txt: dilarang oleh robots.txt
