"""Items and money: showing them, changing them and handing them over."""
