url: http://tradebook.test/x/13
records:
- name: Pellam Surveying
  street: 77 Quarry Lane
  city: Boise
  region: ID
  postal_code: '83702'
  country: null
  phone: '+12085550117'
  email: null
  site: null
  size: null
