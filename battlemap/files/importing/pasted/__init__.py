"""Army lists as text: from an app, a list builder, a tournament site, a chat or a mail."""
