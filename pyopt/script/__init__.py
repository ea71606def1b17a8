"""The interpreter of transform scripts: the handles, a handler for each op, and the loop that runs them."""
