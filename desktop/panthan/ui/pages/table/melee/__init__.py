"""The Table's melee, which takes the place of the dice."""
