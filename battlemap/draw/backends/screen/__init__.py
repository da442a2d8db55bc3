"""The screen back end: paints shapes on a pygame surface."""
