"""What a campaign tells a player along with their sheet."""

from panthan.rules.values import Name, Value


class News(Value):
    campaign: Name = ""
