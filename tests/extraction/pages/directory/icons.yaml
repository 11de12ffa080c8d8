url: http://tradebook.test/listing/marlow-print
records:
- name: Marlow Print Co.
  street: 5120 Industrial Pkwy, Bldg C
  city: Fort Wayne
  region: IN
  postal_code: '46825'
  country: null
  phone: (260) 555-0148
  email: null
  site: http://www.marlowprint.test
  size: 25
