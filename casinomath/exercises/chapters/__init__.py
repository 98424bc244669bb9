"""One module a chapter. Ids and variants are released for good: add, but never change."""
