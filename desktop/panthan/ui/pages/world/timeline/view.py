"""The Timeline view of the World."""

from panthan.ui.pages.world.view import View


class TimelineView(View):
    pass
