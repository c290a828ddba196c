"""What the screens show and ask for K&K."""
