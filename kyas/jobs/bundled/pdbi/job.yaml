name: pdbi
language: id
