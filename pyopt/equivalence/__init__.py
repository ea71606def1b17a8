"""Whether two programs give the same results: makes up inputs, runs both, and compares what comes out."""
