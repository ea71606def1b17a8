"""Transformations that follow values through branches, regions, calls and memory. They ask interfaces."""
