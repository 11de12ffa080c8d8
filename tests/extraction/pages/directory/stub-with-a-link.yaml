url: http://tradebook.test/company/wren
records:
- name: Wren Bicycle Repair
  street: null
  city: null
  region: null
  postal_code: null
  country: null
  phone: null
  email: null
  site: https://wrenbikes.test/
  size: null
