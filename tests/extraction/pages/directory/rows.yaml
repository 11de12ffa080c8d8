url: http://tradebook.test/roll
records:
- name: Alder Plumbing
  street: null
  city: Austin
  region: TX
  postal_code: null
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
  site: null
  size: null
