url: http://tradebook.test/company/gone
records: []
