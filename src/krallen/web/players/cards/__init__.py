"""Cards on the phone's “Sheet” tab, for every game. Each module defines a `PhoneCard`."""
