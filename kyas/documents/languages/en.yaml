# English. An element with one of these classes is content even in a sidebar's place.
content_classes: [ingredients]
query_stop_words: [a, an, and, are, as, at, be, by, can, do, does, for, from, how, i, in, is, it, my, of,
  'on', or, s, t, that, the, this, to, what, when, where, which, who, why, with]
before_company: [the]
after_company: [inc, incorporated, llc, llp, ltd, limited, co, corp, corporation, company, plc, gmbh, ag,
  bv, nv, sa, sarl, srl, spa, pty, oy, ab]
