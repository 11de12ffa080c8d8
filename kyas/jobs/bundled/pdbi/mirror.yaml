url: https://budaya-indonesia.org/
listing: cari?page={page}
newest: last
pages: {css: ul.pagination a.page-link}
cards: {css: div.card-entry}
# An entry's badges are its category, a free subcategory, its province and its place of origin.
columns:
  id: {css: 'meta[name=entry-id]::attr(content)'}
  title: {css: .col-lg-8 .card-body > h5}
  category: {css: [.col-lg-8 .badge.p-2, .breadcrumb-item a]}
  province:
    css: ['.col-lg-8 .badge.p-3:nth-last-child(2)', .col-lg-8 .badge.p-3]
  origin: {css: '.col-lg-8 .badge.p-3:nth-child(4)'}
  description: {css: .col-lg-8 .card-body > div.p-2}
own:
  # The last line of templates/base.html.jinja.
  xpath: //div[@class="p-2"][contains(normalize-space(), "Entri ini disusun secara otomatis dari kutipan sumber")]
