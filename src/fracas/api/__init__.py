"""The functions that `import fracas` offers. Each takes and gives plain data."""
