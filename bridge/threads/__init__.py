"""Who holds a thread, what arrives in it, and the schedulers that wake it."""
