"""SQLModel tables, queries, the lease on a thread, and migrations."""
