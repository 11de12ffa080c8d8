url: http://tradebook.test/p/7
records:
- name: Fenwick Dental
  street: 300 N. Main St
  city: Dayton
  region: OH
  postal_code: '45402'
  country: null
  phone: 937.555.0161
  email: null
  site: null
  size: null
