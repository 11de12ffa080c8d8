url: http://tradebook.test/company/veld
records:
- name: Veld & Vaart B.V.
  street: Molengracht 8
  city: Amsterdam
  region: null
  postal_code: 1015 CJ
  country: null
  phone: 020 555 0199
  email: post@veldvaart.test
  site: null
  size: null
