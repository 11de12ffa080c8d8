url: http://tradebook.test/x/12
records:
- name: Bäckerei Lindwurm
  street: Ankerstraße 5
  city: Hamburg
  region: null
  postal_code: '20359'
  country: DE
  phone: '+494066969123'
  email: null
  site: null
  size: 14
