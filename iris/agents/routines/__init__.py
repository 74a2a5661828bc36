"""The routines agent: briefs, and the trips that move them."""
