web: python -m bridge run
