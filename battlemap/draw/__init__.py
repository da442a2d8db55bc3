"""What a picture holds, and the back ends that paint it."""
