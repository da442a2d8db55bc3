"""The `battlemap` command: a module for each of its commands, and what they share to read and to print."""
