"""Speed and memory. Run with `python3 packaging/bootstrap.py bench [NAMES]`; pytest collects nothing here."""
