"""Simulated fights: how dangerous an encounter is, and how to tune it."""
