"""The tabs of the column beside the map. Each module defines a `SidePanel`."""
