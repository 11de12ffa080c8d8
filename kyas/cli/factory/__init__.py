"""The work of `kyas factory`, imported only when that command runs."""
