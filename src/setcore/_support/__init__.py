"""What every layer may use: errors, checks, seeds, arrays, workers, JSON, and the attributes."""
