url: http://tradebook.test/find?q=roofers
records:
- name: Apex Roofing
  street: 10 Slate Rd
  city: Erie
  region: PA
  postal_code: '16501'
  country: null
  phone: (814) 555-0101
  email: null
  site: null
  size: null
- name: Beam Roofing
  street: 22 Gable Ln
  city: Erie
  region: PA
  postal_code: '16502'
  country: null
  phone: (814) 555-0102
  email: null
  site: null
  size: null
- name: Crest Roofing
  street: null
  city: Erie
  region: PA
  postal_code: null
  country: null
  phone: (814) 555-0103
  email: null
  site: null
  size: null
