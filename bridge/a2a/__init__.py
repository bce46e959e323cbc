"""The A2A client. Wire shapes end here, and the rest of the bridge sees `model` alone."""
