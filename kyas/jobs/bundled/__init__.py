"""The jobs that ship with KYAS, one folder each."""
