"""One module for each special rule. A scenario calls it by the module's name, with hyphens."""
