"""A parked task's gate: its rules, its card, its votes and the sending of its decision."""
