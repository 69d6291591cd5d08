"""`serve --share`: a tunnel that gives this computer a public address, kept open for as long as the server runs."""
