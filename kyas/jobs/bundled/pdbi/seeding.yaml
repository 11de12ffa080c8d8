# None of these needs a key. KYAS_SEARXNG_URL adds web search.
sources:
  known-sites:
    kind: domains
    domains: [indonesiakaya.com, indonesia.go.id, historia.id]
  wikipedia-id:
    kind: mediawiki-categories
    url: https://id.wikipedia.org/w/api.php
    categories: [Budaya Indonesia, Budaya Jawa, Budaya Sunda, Budaya Bali]
  wikipedia-en:
    kind: mediawiki-categories
    url: https://en.wikipedia.org/w/api.php
    categories: [Dances of Indonesia, Indonesian cuisine, Indonesian folklore, Indonesian musical instruments]
    depth: 2
  wikipedia-search:
    kind: mediawiki-search
    url: https://id.wikipedia.org/w/api.php
  duckduckgo:
    kind: duckduckgo
  # The journals (OJS) and the repository (EPrints) of Institut Seni Indonesia Yogyakarta
  isi-journals:
    kind: oai-pmh
    url: https://journal.isi.ac.id/index.php/index/oai
  isi-repository:
    kind: oai-pmh
    url: http://digilib.isi.ac.id/cgi/oai2
gaps: "{kind} tradisional {province}"
