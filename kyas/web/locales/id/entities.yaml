Kind: Jenis
also {names}: juga {names}
No entity yet. The people, companies and places that pages name will be listed here.: Belum ada entitas. Orang, perusahaan, dan tempat yang disebut di halaman akan tampil di sini.
"Pages that name it: {number}": "Halaman yang menyebutnya: {number}"
Where it is named: Di mana ia disebut
an earlier version of the page: versi halaman terdahulu
Record: Rekaman
Version of the job's rules: Versi aturan tugas
Version of the page: Versi halaman
Other names: Nama lain
merged by the rule: digabung oleh aturan
merged by a person: digabung oleh manusia
could also be {names}: mungkin juga {names}
Split off: Pisahkan
It has none.: Tidak ada.
It is the same as (a name): Sama dengan (nama)
Merge: Gabungkan
Every merge can be undone.: Setiap penggabungan dapat diurungkan.
Relations: Hubungan
"Records together: {number}": "Rekaman bersama: {number}"

# Merge proposals
Who is {name}?: Siapakah {name}?
Merged into {name}, but another name that fits has since appeared.: Sudah digabung ke {name}, tetapi kemudian muncul nama lain yang cocok.
One full name fits.: Satu nama lengkap cocok.
Several full names fit.: Beberapa nama lengkap cocok.
is named on: disebut di
Another person: Orang lain
"Names waiting: {number}": "Nama yang menunggu: {number}"
Merge all that one name fits ({number}): Gabungkan semua yang hanya cocok dengan satu nama ({number})
No merge is proposed. Proposals arise from names such as “A. Doe” and “Alex Doe”.: Tidak ada usulan. Usulan muncul bila halaman menyebut, misalnya, “B. Santoso” dan “Budi Santoso”.

# The kinds and roles of the bundled jobs
person: orang
company: perusahaan
people: suku
place: tempat
author: penulis
publisher: penerbit
brand: merek
price: harga
