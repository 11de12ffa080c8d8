url: http://tradebook.test/business/wattle
records:
- name: Wattle Solar
  street: 42 Station Street
  city: Geelong
  region: VIC
  postal_code: '3220'
  country: AU
  phone: '+61355501234'
  email: quotes@wattlesolar.test
  site: null
  size: 12
