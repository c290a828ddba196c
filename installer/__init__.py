"""Builds and checks the Windows installer. docs/install.md has the commands."""
