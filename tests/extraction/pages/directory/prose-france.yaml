url: http://tradebook.test/company/lisiere
records:
- name: Atelier Lisière
  street: 12 rue des Tanneurs
  city: Lyon
  region: null
  postal_code: '69003'
  country: FR
  phone: '+33465712345'
  email: null
  site: null
  size: null
