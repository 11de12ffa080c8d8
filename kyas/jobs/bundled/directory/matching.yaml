# How the listings of one company, at one place, are linked.
linkage:
  roles:
    name: name
    street: street
    town: city
    postcode: postal_code
    region: region
    country: country
    phone: phone
    email: email
    website: site

  names:
    # Small words and legal forms.
    ignored: [the, and, of, at, "on", in, for, by, und, et, dan, le, la, les, el, il, de, du, del, der, die, das, dba,
      inc, incorporated, llc, llp, ltd, limited, plc, corp, corporation, co, company, pty, gmbh, ag, kg, ug, bv, nv, sa,
      sarl, sas, srl, pt, cv, tbk]
    # Words that say what a business is and not which, however few records of a file have them.
    common: [agency, association, center, club, enterprises, group, holdings, house, industries, international, office,
      partners, services, shop, solutions, store, studio, systems, room, academy, school, toko]
    # The same, but two names that differ in these are two businesses under one roof or of one family.
    trades: [bakery, bar, bistro, brasserie, buffet, cafe, catering, deli, diner, dining, grill, kitchen, lounge, pizza,
      pub, restaurant, steak, steakhouse, sushi, warung, hotel, spa, salon, barber, fitness, gym, clinic, dental, optical,
      pharmacy, veterinary, accounting, bank, insurance, law, realty, electric, heating, plumbing, roofing, florist,
      laundry, printing, travel]
    synonyms:
      center: [centre, ctr, cntr]
      association: [assn, assoc]
      brothers: bros
      cafe: caffe
      department: dept
      grill: grille
      international: intl
      manufacturing: mfg
      mount: mt
      national: natl
      restaurant: [ristorante, restaurante, restoran]
      saint: st
      services: [svc, svcs]
      "2": ii
      "3": iii
      "4": iv

  streets:
    kinds: [street, st, str, avenue, ave, av, road, rd, boulevard, blvd, drive, dr, lane, ln, way, place, pl, court, ct,
      parkway, pkwy, highway, hwy, square, sq, circle, cir, terrace, ter, trail, plaza, plz, saint, strasse, rue, via,
      viale, calle, avenida, rua, jalan, jl, jln, "no", nr, the, of, de, du, des, la]
    # A street type that is joined to the name, as in Hafenstraße.
    endings: [strasse, straat, str]
    directions:
      "n": north
      s: south
      e: east
      w: west
      ne: northeast
      nw: northwest
      se: southeast
      sw: southwest
    units: [suite, ste, unit, apt, room, rm, floor, fl, level, lantai, lt]
    # Directions follow one of these, and are no part of the address.
    landmarks: [at, near, between, "off", opposite, behind, corner, in]
    synonyms:
      "1st": first
      "2nd": second
      "3rd": third
      "4th": fourth
      "5th": fifth
      "6th": sixth
      "7th": seventh
      "8th": eighth
      "9th": ninth
      "10th": tenth
      mount: mt
      fort: ft

  # Sites that give many businesses a page each, so that the path tells which.
  platforms: [facebook.com, instagram.com, linkedin.com, x.com, twitter.com, youtube.com, yelp.com, google.com, linktr.ee,
    etsy.com, tokopedia.com, shopee.co.id]
