"""Indonesian culture for Perpustakaan Digital Budaya Indonesia."""
