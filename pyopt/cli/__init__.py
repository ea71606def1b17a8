"""The commands: flags, files and terminal output."""
