"""The maps, their pins and the party's travels."""
