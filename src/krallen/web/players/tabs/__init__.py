"""The phone's tabs after “Play”. Each module defines a `PhoneTab`."""
