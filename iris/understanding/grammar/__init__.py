"""What any request may hold: days, times, lengths, repeats, places and references to items."""
