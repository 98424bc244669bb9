"""The book's games. Each one's defaults are the rules of the write-up that it comes from."""

from .copy_cards import CopyCards

__all__ = ["CopyCards"]
