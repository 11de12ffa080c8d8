url: http://tradebook.test/companies/a
records: []
