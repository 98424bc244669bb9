"""Controllers that have a picture of their own, each beside the module that draws it."""
