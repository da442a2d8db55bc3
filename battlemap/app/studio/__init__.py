"""The terrain studio: designing, generating, judging and printing tables."""
