publisher: {entity: company, property: [self.site, self.domain]}
