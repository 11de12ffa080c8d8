# English. An element with one of these classes is content even in a sidebar's place.
content_classes: [ingredients]
query_stop_words: [a, an, and, are, as, at, be, by, can, do, does, for, from, how, i, in, is, it, my, of,
  'on', or, s, t, that, the, this, to, what, when, where, which, who, why, with]
before_company: [the]
after_company: [inc, incorporated, llc, llp, ltd, limited, co, corp, corporation, company, plc, gmbh, ag,
  bv, nv, sa, sarl, srl, spa, pty, oy, ab]

# Split articles and "not found" pages, as regular expressions.
page: ['pages?', paged, pg, p]
out_of: [of]
next_page: [next, 'continued?', continue reading]
other_page: [previous, prev, back, first, last]
all_pages: ['(?:show|view|read|see) (?:all|(?:as|on) (?:one|a single))', single, all, 'full (?:article|story)']
not_found: [not found, "(?:can['’]?t|cannot|could ?n['’o]t) be found", "does ?n['’o]t exist",
  'no longer (?:exists|available)', 'nothing (?:was )?found', no such page]
beside_not_found: [the, this, that, requested, page, file, article, post, product, content, url, was, is,
  error, http, sorry, 'w?h?oo+ps']
not_found_sentence:
  - "(?:page|article|post|content|url|file|product|what) (?:that )?you(?:['’]re| are| were| have)? (?:looking for|requested|tried|asked for|trying to)"
  - "(?:can['’]?t|cannot|could ?n['’o]t|unable to) (?:seem to )?(?:find|locate) (?:the|that|this|what)"
  - "(?:this|that|the|requested) (?:page|article|post|url)\\b[^.]{0,40}(?:not found|be found|n['’o]t exist|no longer|been (?:re)?moved|been deleted)"
  - nothing was found
explains_error: [status code, response code, \bmeans\b, \bindicates\b, '\b(?:if|when) (?:you|a|the|your) (?:see|get|visitor|user|client|server)']
common_words: [the, and, of, to, in, is, for, with, that, it, are, was, this, you, your, 'on', at,
  by, from, as, be, have, has, not, or, we, our, can, will, which, their, they, a, an]
magnitudes: {hundred: 2, thousand: 3, lakh: 5, lakhs: 5, lac: 5, lacs: 5, million: 6, millions: 6,
  mio: 6, mln: 6, crore: 7, crores: 7, billion: 9, billions: 9, bn: 9, trillion: 12}
doubtful_magnitudes: [mn, bln, cr]
by: [by]
written: [written, posted, published, started, text, words, story, article]
author: ['authors?', writer, reporter]
editor: ['editors?']
other_credit: ['(?:edited|reviewed|checked|translated|photos?|photographs?|images?) by',
  photographer]
published: [published, posted, submitted, started, created, asked]
changed: [updated, modified, last edited, 'edited(?! by)', revised, last update, 'update(?= ?:)']
other_event: [joined, join date, registered, founded, since, 'expires?', deadline, until, ends,
  accessed, retrieved, today is]
after_name: ['on', in, 'at(?= \d)', last, reviewed, edited]
