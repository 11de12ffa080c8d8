url: http://tradebook.test/about
records: []
