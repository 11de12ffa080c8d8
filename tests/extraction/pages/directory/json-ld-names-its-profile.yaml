url: http://tradebook.test/p/881
records:
- name: Orrin Glassworks
  street: null
  city: Toledo
  region: OH
  postal_code: null
  country: null
  phone: null
  email: null
  site: https://orringlass.test/
  size: null
