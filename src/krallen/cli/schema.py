"""`krallen schema`: the encounter file's JSON Schema."""

import json


def schema() -> None:
    """Print the JSON Schema of the encounter file, for a text editor to check against."""
    from krallen.files.schema import encounter_schema

    print(json.dumps(encounter_schema(), indent=1))
