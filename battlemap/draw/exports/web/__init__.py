"""One web page that needs no network and runs no script, so that any phone’s preview can show it."""
