# Written by tools/balance.py: what evens each bundled scenario, with the sample forces and the computer at `normal`.
{}
