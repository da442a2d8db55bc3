"""What is printed in colour to play on: the painted table, a mat, and tokens for models."""
