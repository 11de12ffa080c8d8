url: http://tradebook.test/company/alder
records:
- name: Alder Plumbing
  street: 18 Cistern Ave
  city: Austin
  region: TX
  postal_code: '78702'
  country: null
  phone: null
  email: jobs@alder.test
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
