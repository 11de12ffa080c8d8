url: http://tradebook.test/search?q=mills
records:
- name: Eastgate Mill
  street: null
  city: Salem
  region: null
  postal_code: null
  country: null
  phone: null
  email: null
  site: null
  size: null
- name: Westgate Mill
  street: null
  city: null
  region: null
  postal_code: null
  country: null
  phone: '+15035550190'
  email: null
  site: null
  size: null
