url: http://tradebook.test/business/norvane
records:
- name: Norvane Analytics
  street: null
  city: Portland
  region: OR
  postal_code: null
  country: null
  phone: null
  email: hello@norvane.test
  site: null
  size: null
