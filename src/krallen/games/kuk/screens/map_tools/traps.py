"""Traps."""

from krallen.web.prepare.trap_tool import TrapTool

TRAP = TrapTool()
