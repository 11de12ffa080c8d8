"""Commands that hold a dialogue, and are too large for a module that every call imports."""
