"""The window itself, and what keeps open work safe."""
