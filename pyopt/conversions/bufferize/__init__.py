"""From tensors to buffers. `one_shot.bufferize` is the way in, and `interface.Bufferizable` what it asks of an op."""
