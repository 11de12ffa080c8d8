url: http://tradebook.test/company/sorrel
records:
- name: Sorrel Tile Works
  street: 2200 East 6th Street, Suite 4
  city: San Marcos
  region: TX
  postal_code: '78666'
  country: null
  phone: null
  email: null
  site: http://sorreltile.test
  size: 45
