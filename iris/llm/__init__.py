"""The optional model: how it is called, what it is shown, and what of its words gets through."""
