url: http://tradebook.test/firms/quillon
records:
- name: Quillon Marine
  street: 88 Water St
  city: Halifax
  region: NS
  postal_code: B3J 3R7
  country: CA
  phone: '+19025550133'
  email: info@quillon.test
  site: https://quillon.test
  size: null
