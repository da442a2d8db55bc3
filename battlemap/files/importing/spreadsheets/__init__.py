"""Forces and collections of terrain in a CSV or a workbook: cells, then columns, then what they list."""
