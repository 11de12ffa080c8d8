url: http://tradebook.test/company/kestrel
records:
- name: Kestrel & Vane LLP
  street: 1 Harbor Plaza
  city: New York
  region: NY
  postal_code: null
  country: null
  phone: (212) 555-0177
  email: intake@kestrelvane.test
  site: null
  size: 340
