# Companies from directory pages, filled in from each company's own site.
name: directory

shapes:
  company: !include company.yaml
matching: !include matching.yaml
columns: !include columns.yaml
