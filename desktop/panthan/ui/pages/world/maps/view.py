"""The Maps view of the World."""

from panthan.ui.pages.world.view import View


class MapsView(View):
    pass
