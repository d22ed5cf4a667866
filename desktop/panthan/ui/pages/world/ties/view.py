"""The Ties view of the World."""

from panthan.ui.pages.world.view import View


class TiesView(View):
    pass
