url: http://tradebook.test/perusahaan/kirana
records:
- name: PT Kirana Rotan
  street: Jl. Kenanga No. 10
  city: Bandung
  region: Jawa Barat
  postal_code: '40111'
  country: ID
  phone: '+62225550134'
  email: kantor@kiranarotan.test
  site: null
  size: 1200
