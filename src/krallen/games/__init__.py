"""The games. Each is a package that nothing else imports: see `krallen.rules.registry`."""
