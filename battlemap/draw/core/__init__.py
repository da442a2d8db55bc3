"""What every picture is made of: shapes, colours, text, and room for labels."""
