"""What a deed changes or finds out, where the act that it was read as would miss that."""
