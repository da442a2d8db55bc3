"""What all our formats share: text, faults with their lines, locks and safe writing."""
