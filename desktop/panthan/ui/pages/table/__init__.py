"""The Table page: dice, odds, contests, Storyteller points and the log."""
