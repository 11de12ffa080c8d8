url: http://tradebook.test/company/tarn
records:
- name: Tarn Robotics
  street: 700 Foundry Avenue
  city: Pittsburgh
  region: PA
  postal_code: '15222'
  country: null
  phone: 412-555-0105
  email: null
  site: null
  size: null
