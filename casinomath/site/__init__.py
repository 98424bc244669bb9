"""The published site: the Sphinx extension that builds it, and the runtime in its pages."""
