"""Bills in a CSV file."""
