# Each pattern takes a whole address apart, so that no part is mistaken for another.

# 1 Rockefeller Plaza, Suite 900, New York, NY 10020; also Canada and Australia, and "based in".
- >-
  (?x)
  (?(DEFINE)(?<code>[A-Z]{2}|NSW|VIC|QLD|TAS|ACT))
  (?: (?<![\w$#-]) (?<street>
        (?: \d{1,6}[A-Z]?\ (?:(?:\p{Lu}[\p{L}'.-]*|\d+(?:st|nd|rd|th)|of|the)\ ){0,4}
            (?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Drive|Dr|Lane|Ln|Way|Plaza|Place|Pl|Court|Ct|Parkway|Pkwy|Highway|Hwy|Square|Circle|Terrace|Loop|Trail|Broadway|Row|Park|Center|Americas)\b\.?
            (?:\ (?:[NS][EW]|[NSEW]|North|South|East|West)\b(?:\.(?=,))?)?
          | P\.?O\.?\ Box\ \d+
          | (?<=^|:\ ) \d{1,6}\ [^,\n]{3,40} (?=[,\n].{3,40}\ \d{5}\b) )
        (?:(?:,?\ |,?\n)(?:(?:Suite|Ste\.?|Unit|Floor|Level|Building|Bldg\.?)\ \w+|\#\w+|\d+(?:st|nd|rd|th)\ [Ff]loor))? )
      (?:,\ |,?\n|\ in\ )
    | \b(?i:based|headquartered|located|headquarters)\ in\  | ^(?i:location|headquarters|address):?\s )
  (?<city> (?:St\.\ |Ft\.\ )? \p{Lu}[\p{L}'-]+ (?:\ \p{Lu}\p{Ll}[\p{L}'-]*){0,2} )
  (?:,\ |\ (?=(?&code)\ \ ?\w*\d))
  (?<region> (?!UK|US)(?&code) | Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida
    |(?<=\d.*\n?.*)Georgia|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan
    |Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|New\ (?:Hampshire|Jersey|Mexico|York)
    |(?:North|South)\ (?:Carolina|Dakota)|Ohio|Oklahoma|Oregon|Pennsylvania|Rhode\ Island|Tennessee|Texas|Utah
    |Vermont|(?:West\ )?Virginia|Washington|Wisconsin|Wyoming|Ontario|Quebec|Alberta|British\ Columbia )\b
  (?:,?\ (?<postal_code> \d{5}(?:-\d{4})? | [A-Z]\d[A-Z]\ ?\d[A-Z]\d | (?<=[A-Z]\ )\d{4} )\b)?
  (?:(?:,?\ |,?\n)(?<country> USA | United\ States(?:\ of\ America)? | Canada | Australia )\b)?

# 12 High Street, Leeds LS1 4AP
- >-
  (?x)
  (?<![\w-]) (?<street> \d{1,4}[a-zA-Z]?(?:-\d{1,4})?\ \p{Lu}[\p{L}'.]*(?:\ \p{Lu}[\p{L}']*){0,3} ) (?:,\ |,?\n)
  (?<city> \p{Lu}\p{Ll}[\p{L}-]+ (?:\ (?:upon\ )?\p{Lu}\p{Ll}+){0,2} ) (?:,?\ |,?\n)
  (?:(?<region> (?:\p{Lu}\p{Ll}+\ )?\p{Lu}\p{Ll}+(?:shire|sex|folk) ) (?:,?\ |,?\n))?
  (?<postal_code> [A-Z]{1,2}\d[A-Z\d]?\ \d[A-Z]{2} )\b
  (?:(?:,?\ |,?\n)(?<country> UK | United\ Kingdom )\b)?

# Hafenstraße 5, 20359 Hamburg; 12 rue des Lilas, 69003 Lyon; Keizersgracht 8, 1015 CJ Amsterdam
- >-
  (?x)
  (?<street> (?<![\w-]) (?:(?:Oude|Nieuwe|Korte|Lange|Grote|Kleine|Sint|Van|Alter?|Neuer?|Großer?|Obere|Untere|Am)\ )?
      (?:\p{Lu}[\p{L}-]+er\ (?:Straße|Str\.|Allee|Weg|Platz)|\p{Lu}[\p{L}-]+(?:straße|strasse|str\.|weg|platz|allee|gasse|damm|ring|straat|gracht|laan|plein|kade))\ \d{1,4}[a-z]?
    | \b(?:Via|Viale|Piazza|Calle|Avenida|Rua)\ [\p{L}' ]{3,40},?\ \d{1,4}
    | \b\d{1,4},?\ (?i:rue|avenue|boulevard|quai|chemin|allée|impasse)\ [\p{L}'’ -]{3,40} )
  (?:,\ |,?\n) (?:[A-Z]{1,2}-)? (?<postal_code> \d{5} | \d{4}(?:\ ?[A-Z]{2}\b)? )
  \ (?<city> \p{Lu}[\p{L}-]+ (?:\ am\ \p{Lu}\p{L}+ | (?<=Den|Bad|San|La|Le|Las)\ \p{Lu}\p{L}+)? )
  (?:(?:,\ |,?\n)(?<country> Germany|Deutschland|France|Netherlands|Belgium|Austria|Switzerland|Italy|Spain|Portugal )\b)?

# Jl. Merdeka No. 10, Sumur Bandung, Kota Bandung, Jawa Barat 40111
- >-
  (?x)
  \b(?<street> (?:Jl\.?|Jalan)\ [^,\n]{3,50}?\ (?:No\.?\ ?)?\d+[A-Z]? ) ,\ (?:[^,\n]{2,30},\ ){0,3}?
  (?:(?:Kota|Kabupaten|Kab\.)\ (?<city>[\p{L} ]{3,25}) ,\ (?<region>\p{L}[\p{L} ]{2,28}) | (?<=\d[A-Z]?,\ )(?:Kota\ )?(?<city>\p{Lu}[\p{L} ]{2,25}) )
  \ (?<postal_code>\d{5})\b (?:,\ (?<country>Indonesia))?

# What follows reads a part of an address that the patterns above cannot take whole.

# 12 High Street, Leeds; also a street alone on its line, or after a label.
- >-
  (?x)
  (?<=^|:|[:,|·•–—]\ |\ -\ ) (?<street>
    (?: \d{1,6}[A-Za-z]?(?:[-/]\d{1,5})?,?\ (?:(?:\p{Lu}[\p{L}'’.-]*|\d+(?i:st|nd|rd|th)|of|the)\ ){1,4}
        (?i:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Drive|Dr|Lane|Ln|Way|Plaza|Place|Pl|Court|Ct|Parkway|Pkwy|Highway|Hwy
          |Square|Sq|Circle|Terrace|Trail|Pike|Row|Close|Crescent|Parade|Quay|Walk|Gardens|Mews|Wharf|Yard)\b\.?
        (?:\ (?:[NS][EW]|[NSEW]|North|South|East|West)\b\.?)?
      | \d{1,6}\ (?:[NSEW]\.?\ \p{Lu}\p{L}+|Broadway|(?:Highway|Hwy\.?|Route)\ \d+)
      | (?:\p{Lu}[\p{L}.-]*\ ){0,2}
        (?:\p{Lu}[\p{L}-]*(?:stra(?:ß|ss)e|str\.|weg|platz|allee|gasse|damm|ring|ufer|markt|straat|gracht|laan|plein|kade|dijk|singel|gatan|vägen|gade|vej|veien)
          |(?<=\p{L}\ )(?:Stra(?:ß|ss)e|Str\.|Weg|Platz|Allee|Gasse|Markt)|\p{Lu}[\p{L}-]+-(?:Stra(?:ß|ss)e|Str\.|Weg|Platz|Allee))\ ?\d{1,4}(?:\ ?[a-zA-Z]\b|-\d{1,4})?
      | (?:Via|Viale|Piazza|Corso|Calle|C/|Carrer|Avenida|Avda?\.|Av\.|Paseo|Plaza|Rua|Praça|ul\.|Jl\.?|Jalan)\ [\p{L}'’. ]{3,40}?,?\ (?:N[o°º]\.?\ ?)?\d{1,5}(?:/?[A-Za-z]\b)?
      | \d{1,5}(?:\ ?bis)?,?\ (?i:rue|avenue|av\.|boulevard|boul\.|bd|quai|chemin|allée|impasse|route|cours|place)\ [\p{L}'’. -]{2,40}\p{L}
      | (?i:rue|avenue|chemin|route|chaussée)\ d[\p{L}'’ -]{3,40}\ \d{1,4}
      | \p{Lu}[\p{L}.' -]{2,40}\ \d{1,4}[a-z]?(?=(?:,\ |\n)(?!(?:19|20)\d\d\b)\d{4,5}\ (?:[A-Z]{2}\ )?\p{Lu}\p{Ll}) )
    (?:,?\ (?:(?:Suite|Ste\.?|Unit|Floor|Level)\ (?:\#\ ?)?\w+|\#\ ?\w+|\d+(?:st|nd|rd|th)\ [Ff]l(?:oor|\.)?))? )
  (?: ,\ (?<city> \p{Lu}\p{Ll}[\p{L}'-]+ (?:\ \p{Lu}\p{Ll}[\p{L}'-]+){0,2} ) (?=\.?$|\ [|·•–—-]\ )
    | (?:,?\ |,?\n|\ [|·•–—-]\ ) (?:[A-Z]{1,2}-)? (?<postal_code> \d{5} | \d{4}(?:\ ?[A-Z]{2}\b)? )
      \ (?<city> \p{Lu}[\p{L}'’-]+ (?:\ \p{Lu}\p{Ll}[\p{L}-]+){0,2} ) (?=$|,|\ [(|·•–—-])
    | (?=$|,|\ [(|·•–—-]|\ \p{Lu}[\p{L} ]+,?\ [A-Z]{2},?\ \d{5}) )

# Austin, TX 78702 on a line of its own
- >-
  (?x)
  (?<=^|,\ ) (?<city> (?:St\.\ |Ft\.\ )? \p{Lu}[\p{L}'-]+ (?:\ \p{Lu}[\p{L}'-]+){0,2} ) \ ?,?\ (?<region> [A-Z]{2} ) [.,]?
  \ (?<postal_code> \d{5}(?:-\d{4})? | [A-Z]\d[A-Z]\ ?\d[A-Z]\d ) (?=$|,|\ US)

# A British postcode at the end of a line
- '(?<=^|[\p{L},] )(?<postal_code>[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2})(?=\.?$|,)'
