# What a table may call each column, besides the property's own name and aliases.
name: [company, company name, business, business name, organisation, organization, organisation name, organization name,
  firm, title, site name, nama, nama perusahaan, perusahaan, firma, firmenname, nom, entreprise, nombre, empresa, naam]
street: [address, address 1, address line 1, addr, full address, alamat, jalan, straße, adresse, rue, dirección, calle,
  adres, straat]
city: [locality, suburb, kota, stadt, ort, ville, ciudad, plaats]
region: [county, provinsi, bundesland, provincia]
postal_code: [post code, postal, kode pos, plz, postleitzahl, code postal, código postal]
country: [negara, land, pays, país]
phone: [telephone number, phone no, no telepon, nomor telepon, no telp, téléphone, teléfono, telefoon]
email: [email address, mail, surel]
site: [domain, www, situs, situs web, webseite, site web, sitio web]
