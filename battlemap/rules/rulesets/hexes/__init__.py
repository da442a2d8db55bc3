"""The hex ruleset. A `Hex` is axial; `state.scene.hexes` turns one into a point of the table and back."""
