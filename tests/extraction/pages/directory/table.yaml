url: http://tradebook.test/company/tessel
records:
- name: Tessel Freight Ltd
  street: 12 Wharf Street
  city: Leeds
  region: null
  postal_code: LS2 7EQ
  country: GB
  phone: '+441134960123'
  email: null
  site: https://www.tesselfreight.test/
  size: 1250
