"""Tracing a photo or a scan: marking the table in it, and laying the straightened picture in the editor."""
