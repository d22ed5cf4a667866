"""Generated from forms/*.ui by `python3 packaging/bootstrap.py forms`. Do not edit."""
