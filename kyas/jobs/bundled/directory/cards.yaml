# The lines by which a list of companies is known.

# A street with its house number.
signs:
  - >-
    (?x)
    (?<![\w$#.-]) \d{1,6}[A-Za-z]?(?:[-/]\d{1,5})?,?\ (?:(?:\p{Lu}[\p{L}'’.-]*|\d+(?i:st|nd|rd|th)|of|the)\ ){1,4}
      (?i:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Drive|Dr|Lane|Ln|Way|Plaza|Place|Pl|Court|Ct|Parkway|Pkwy|Highway|Hwy
        |Square|Sq|Circle|Terrace|Trail|Pike|Row|Close|Crescent|Parade|Quay|Walk|Gardens|Mews|Wharf|Yard)\b
      (?=$|[.,]|\ (?:[^\p{Ll}]|at\b|in\b))
    | \b\d{1,6}\ (?:[NSEW]\.?\ \p{Lu}|Broadway|Highway|Hwy|Route) | \bP\.?\ ?O\.?\ Box\ \d
    | ^\d{1,6}\ .{3,60}[ ,][A-Z]{2},?\ \d{5}\b
  - >-
    (?x)
    (?:\p{L}(?:stra(?:ß|ss)e|str\.|weg|platz|allee|gasse|damm|ring|ufer|markt|straat|gracht|laan|plein|kade|dijk|singel|gatan|vägen|gade|vej|veien)
      |\b(?:Stra(?:ß|ss)e|Str\.|Weg|Platz|Allee|Gasse|Markt))\ ?\d{1,4}\ ?[a-zA-Z]?\b
    | \b(?:Via|Viale|Piazza|Corso|Calle|C/|Carrer|Avenida|Avda?\.|Av\.|Paseo|Plaza|Rua|Praça|ul\.|Jl\.?|Jalan)\ [\p{L}'’. ]{3,40},?\ (?:N[o°º]\.?\ ?)?\d{1,5}\b
    | \b\d{1,5}(?:\ ?bis)?,?\ (?i:rue|avenue|av\.|boulevard|boul\.|bd|quai|chemin|allée|impasse|route|cours|place\ d[eu'’]s?)\ ?\p{L}
    | \b(?i:rue|avenue|chemin|route|chaussée)\ d[\p{L}'’ -]{3,40}\ \d{1,4}\b
    | ^\p{Lu}[\p{L}.' -]{2,40}\ \d{1,4}[a-z]?,\ (?!(?:19|20)\d\d\b)\d{4,5}\ \p{Lu}

# A telephone number, or a town with its postcode.
weak_signs:
  - '^tel:|(?<![\w+.,/-])(?:\+\d[\d ().-]{7,}\d|(?:1[ .-])?\(?\d{3}\)?[ .-]{0,2}\d{3}[ .-]\d{4}|\(?0\d{1,4}\)?[ ./-]{1,3}\d{2}[\d .-]{3,}\d)(?![\w/])'
  - '(?i)\b(?:tel|t[eé]l[eé]?(?:phone|fono?|foon|pon|p)?|phone|ph)\b[.: ]+[\d(][\d ()./-]{5,}\d'
  - '\p{L},? [A-Z]{2},? \d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b|^(?:\d{5}|\d{4} ?[A-Z]{2}) \p{Lu}\p{Ll}'

# Homes and goods for sale, events and posts also have addresses.
against:
  - '^(?:[$€£]|Rp\.?|USD|EUR) ?\d[\d.,]*[kKM]?\+?(?: ?/ ?\w+| p\w+(?: \w+)?)?$|^\d[\d., ]*(?:€|EUR|kr|zł)$'
  - '(?i)\b\d+ ?(?:beds?|bedrooms?|bds?|sq\.? ?ft)\b|\badd to (?:cart|basket)\b|\b\d+ min(?:ute)? read\b'
  - >-
    (?ix) ^(?:posted\ (?:on\ )?)?(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\ )?
    (?: (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?\ \d\d?(?:st|nd|rd|th)?\b
      | \d\d?(?:st|nd|rd|th|\.)?\ (?:jan(?:uary?|vier)?|feb(?:ruary?)?|mar(?:ch|s)?|märz|a[pv]r(?:il)?|ma[yi]|jun[ei]?|jul[yi]?|aug(?:ust)?|sep(?:t|temb[er]{2})?|o[ck]t(?:ob[er]{2})?|nov(?:emb[er]{2})?|de[cz](?:ember)?)\b(?!\ (?:st|ave|rd|road|street)\b)
      | \d\d?[./]\d\d?[./]20\d\d\b | 20\d\d-\d\d-\d\d\b )

# Where the cards have no addresses of their own: the people, desks and vacancies of one body.
weak_against:
  - >-
    (?ix) ^[^\n:]{0,40}\b(?:director|manager|officer|president|ceo|cfo|cto|coo|vp|founder|partner|associate|assistant|head\ of|chair\w*
      |secretary|treasurer|coordinator|engineer|designer|developer|professor|lecturer|teacher|specialist|consultant|advis[eo]r|analyst|agent|realtor
      |representative|administrator|executive|counsel|paralegal|editor|reporter|nurse|receptionist|clerk|mayor|council\w+
      |geschäftsführ\w+|\w*leiter(?:in)?|vorsitzende\w*|directeur|directrice|responsable|président\w*|gerente|direttore|voorzitter|direktur|ketua|kepala)\b
  - >-
    (?ix) ^(?:\w+\ ){0,2}(?:sales|support|customer\ (?:service|care)|billing|press|media|[ei]nquiries|department|hotline|helpline|toll.free
      |reception|admissions|human\ resources|investor\ relations|vertrieb|kundenservice)\b[^\n\p{L}]*$
    | \b(?:apply\ now|full.time|part.time)\b

# What may be set like a name, and is none.
labels:
  - >-
    (?ix) ^(?:(?:mailing|postal|street|physical|office|our|main|opening|business|store)\ )?
    (?:address|location|(?:tele)?phone(?:\ number.*)?|tel|fax|mobile|e-?mail|web(?:site)?|hours|contact(?:\ us)?|visit\ us|call(?:\ us)?|(?:get\ )?directions|map|name|company
      |adresse|anschrift|telefon|téléphone|tél|dirección|teléfono|indirizzo|telefono|adres|telefoon|alamat|telepon|[a-z])(?:\W*$|:)
  - '(?i)^(?:(?:head|main|corporate|regional|registered|sales) )?(?:offices?|headquarters|mailing)\W*$'

# Pages that list the site's own desks, people or shops in passing.
except_titles: >-
  (?ix) ^(?:contact(?:s|\ us|\ information|ez-nous|o)?|kontakt|contatti|hubungi\ kami|get\ in\ touch|impressum|contact\ \S+
    |(?:meet\ )?(?:our\ |the\ |unser\ |notre\ )?(?:team|staff|people|leadership|board|faculty|équipe)(?:\ directory)?)\s*(?:$|[-–|:])
  | [-–|:]\ contact$ | \bcontact\ us\b | ^contact\ the\b
except_types: [Product, Recipe, JobPosting, DiscussionForumPosting, QAPage]
