name: directory
