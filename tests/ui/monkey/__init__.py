"""A seeded monkey on the real window. `PYTHONPATH=desktop python -m tests.ui.monkey SEED` plays one round again."""
