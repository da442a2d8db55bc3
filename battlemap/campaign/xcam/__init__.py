"""The X-Cam: a Dystopian Wars ladder of Recon, Strategy and Control points."""
