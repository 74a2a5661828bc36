"""Records to replies and to JSON."""
