"""The screens. The server calls each module's `register(host)`."""
