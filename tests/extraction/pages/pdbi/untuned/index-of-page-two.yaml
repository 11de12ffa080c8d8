records: []
