"""The screens. They show views and give commands, and hold no rule."""
