url: http://tradebook.test/companies/plumbers
records:
- name: Alder Plumbing
  street: 18 Cistern Ave
  city: Austin
  region: TX
  postal_code: '78702'
  country: null
  phone: 512-555-0111
  email: null
  site: null
  size: null
- name: Brack & Daughters
  street: null
  city: null
  region: null
  postal_code: null
  country: null
  phone: 512-555-0122
  email: null
  site: https://brack.test/
  size: null
- name: Culvert Bros
  street: 905 Spring St
  city: Buda
  region: TX
  postal_code: '78610'
  country: null
  phone: null
  email: null
  site: null
  size: null
