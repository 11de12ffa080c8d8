"""The queries of frontiers, leases and hosts."""
