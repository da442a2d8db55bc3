"""Paper: margins, columns, lists and page numbers."""
