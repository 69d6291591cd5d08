"""What the person who runs the server can see and do, by a command or on their page."""
