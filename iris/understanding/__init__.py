"""From a message to commands. Learned heads say what is meant, and a grammar reads the details."""
