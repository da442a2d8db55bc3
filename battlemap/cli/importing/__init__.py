"""`battlemap import`: its flags, and what it does with a file once it is read."""
