"""From one dialect to a lower one."""
