"""Faster ways through the forms that make up most of a long file. None changes what is read, or what is refused.

A shortcut takes only the spelling that printers use, and builds what the grammar's action would. On anything else,
an error included, it puts the cursor back and gives way to the grammar.
"""
