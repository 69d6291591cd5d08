"""Who somebody is, and what their secret may do: persons, credentials, memberships and sign-in links."""
