"""What is counted, what it scores, and what a change would be worth."""
