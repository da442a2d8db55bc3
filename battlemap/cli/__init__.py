"""The `battlemap` command: a module for each of its commands, with `arguments` and `output` to share."""
