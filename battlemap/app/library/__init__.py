"""The first screen, and the preview of one scenario."""
