"""What the TOSA specification asks of an op beyond its verifier: for `--tosa-validate`, and before any lowering."""
