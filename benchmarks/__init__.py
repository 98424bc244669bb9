"""Measurements of size and speed. Run them with `python run.py bench`."""
