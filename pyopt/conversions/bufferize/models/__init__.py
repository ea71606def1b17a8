"""How the ops of each dialect are bufferized. Each module named after a dialect has its `MODELS`."""
