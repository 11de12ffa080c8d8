url: http://tradebook.test/members/ostrander
records:
- name: Ostrander Seeds
  street: 14 County Road 9
  city: Ames
  region: IA
  postal_code: '50010'
  country: null
  phone: null
  email: null
  site: null
  size: 32
