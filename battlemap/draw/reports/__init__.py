"""Printed reports of a battle, a campaign, a simulation or a table."""
