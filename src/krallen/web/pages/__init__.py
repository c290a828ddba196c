"""The screens. Each module offers `register(host)`, and is listed in `server.PAGES`."""
