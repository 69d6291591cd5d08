"""Routes, the socket, the page's files, identity and limits."""
