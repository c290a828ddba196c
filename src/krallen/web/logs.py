"""Logging to the terminal, without the tokens that links carry."""

import logging
import re

# A link's query, or a token anywhere else. The capital letter tells it from a long name in a traceback.
_SECRET = re.compile(r"(?<=\?)\S+|(?=[\w-]*[A-Z])[\w-]{24,}")


class WithoutTokens(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("...", super().format(record))


def log_to_terminal() -> None:
    """Sends warnings and errors to standard error, unless logging has been set up already."""
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutTokens())
    logging.basicConfig(handlers=[handler])
