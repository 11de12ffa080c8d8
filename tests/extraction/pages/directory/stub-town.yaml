url: http://tradebook.test/company/pike
records:
- name: Pike Upholstery
  street: null
  city: Spokane
  region: WA
  postal_code: null
  country: null
  phone: null
  email: null
  site: null
  size: null
