url: http://tradebook.test/company/halden
records:
- name: Halden Pumps Inc.
  street: 410 Mill Race Road
  city: Round Rock
  region: TX
  postal_code: '78664'
  country: US
  phone: '+15125550142'
  email: sales@haldenpumps.test
  site: https://haldenpumps.test/
  size: 120
