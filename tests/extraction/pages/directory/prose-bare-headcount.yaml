url: http://tradebook.test/company/ambry
records:
- name: Ambry Cold Storage
  street: null
  city: Duluth
  region: MN
  postal_code: null
  country: null
  phone: null
  email: null
  site: null
  size: 500
