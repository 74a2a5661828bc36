"""Training the reader's heads from example messages. None of this is installed with Iris."""
