"""The selected NPC at a glance, and what can be done with them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from panthan.campaign import cast, characters, routes
from panthan.model.bands import band_name, stem_of
from panthan.model.character import Character, Status
from panthan.rules.words import count
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.pictures import pixmap_of
from panthan.ui.kit.workspace import Workspace
from panthan.ui.pages.cast.forms.profile import Ui_Profile
from panthan.ui.parts import actions
from panthan.ui.parts.text.following import markup_for


class ProfileCard(QFrame):
    #: With the id of the copy.
    duplicated = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_Profile()
        self.ui.setupUi(self)
        self._npc: Character | None = None
        #: The band that they stand for, if they do.
        self._members: tuple[str, ...] = ()

    def bind(self, workspace: Workspace) -> None:
        ui, self._workspace = self.ui, workspace
        ui.check.clicked.connect(self._check)
        ui.oppose.clicked.connect(lambda: workspace.go(routes.opponent(self._id)))
        ui.duplicate.clicked.connect(lambda: workspace.attempt(self._duplicate))
        ui.promote.clicked.connect(lambda: actions.make_player(workspace, self._id))
        ui.remove.clicked.connect(self._delete)
        ui.secret.clicked.connect(self._set_secret)
        ui.texts.pictures = workspace.campaign.picture
        ui.texts.setFont(theme.font())
        ui.tags.bind(workspace, _set_tags)
        workspace.reserve(ui.tags, ui.secret, ui.check, ui.oppose, ui.duplicate, ui.promote, ui.remove)

    @property
    def _id(self) -> str:
        assert self._npc
        return self._npc.id

    @property
    def _called(self) -> str:
        assert self._npc
        return band_name(self._npc.name, len(self._members)) if self._members else self._npc.called

    def show_npc(self, npc: Character | None, members: tuple[str, ...] = (), *, unfolded: bool = False) -> None:
        if npc and self._npc and npc.id != self._npc.id:
            self.ui.texts.rewind()
        ui, self._npc, self._members = self.ui, npc, members
        ui.nobody.setVisible(npc is None)
        ui.somebody.setVisible(npc is not None)
        if npc is None:
            return
        campaign = self._workspace.campaign
        rules = campaign.rules()
        standing = npc.standing(rules)
        name = stem_of(npc.name) if members else npc.name
        ui.avatar.show_face(name, npc.colour, pixmap_of(campaign, npc.portrait), npc.live_build.occupation)
        ui.name.setText(self._called)
        ui.about.setText(" · ".join(filter(None, (npc.occupation(rules), f"{standing.honor:,} Honor"))))
        ui.wounds.show_state(count(standing.wounds, "wound"), "bad")
        ui.wounds.setVisible(standing.wounds > 0)
        ui.attributes.setText(" · ".join(f"{a.name} {standing.rating(a.key)}" for a in rules.attributes))
        ui.skills.setText(
            " · ".join(f"{s.name} {standing.pool(s.key)}d".replace(" ", "\xa0") for s in standing.trained)
        )
        ui.skills.setToolTip(plain.tip("\n".join(standing.explain_pool(skill.key) for skill in standing.trained)))
        markup = markup_for(self._workspace)
        html = markup.prose(npc.description, npc.id)
        if notes := markup.prose(npc.gm_notes):
            html += markup.aside(markup.caption("GM’s notes · only for you") + notes, "warn_edge", "warn")
        ui.texts.show_html(html, markup)
        ui.texts.setVisible(bool(html or members))
        ui.secret.setChecked(self._workspace.reader.secret_among(members) == len(members) if members else npc.secret)
        ui.tags.show_tags(" ".join(members) or npc.id, npc.tags)
        ui.open.setText("Open" if not members else "Fold them" if unfolded else "List them")
        ui.duplicate.setText("One more" if members else "Duplicate")
        ui.remove.setText(f"Delete all {len(members):,}" if members else "Delete")
        self._workspace.reserve(ui.promote, when=not members)
        # Ties are each member's own.
        ui.connections.setVisible(not members)
        if not members and (summary := self._workspace.reader.summary(npc.id)):
            ui.connections.show_summary(self._workspace, summary)
        unready = None if npc.status is Status.ACTIVE else f"They are {npc.status}."
        for button in (ui.check, ui.oppose):
            plain.allow(button, unready if npc.finished else "Finish them first.")

    def _check(self) -> None:
        assert self._npc
        rules = self._workspace.campaign.rules()
        best = [*self._npc.standing(rules).trained, *rules.attributes][0]
        self._workspace.go(routes.check(self._id, best.key))

    def _duplicate(self, campaign: Campaign) -> None:
        self.duplicated.emit(cast.duplicate(campaign, self._id).id)

    def _delete(self) -> None:
        workspace, called = self._workspace, self._called
        if (
            workspace.attempt(cast.delete_band, self._members)
            if self._members
            else workspace.attempt(characters.delete_character, self._id)
        ):
            workspace.say_done(f"Deleted {called}.")

    def _set_secret(self, secret: bool) -> None:
        if self._members:
            self._workspace.attempt(cast.set_band_secret, self._members, secret)
        else:
            self._workspace.attempt(cast.set_secret, self._id, secret)


def _set_tags(campaign: Campaign, owner: str, typed: str) -> None:
    """`owner` is an id, or those of a band between spaces."""
    if " " in owner:
        cast.set_band_tags(campaign, owner.split(), typed)
    else:
        cast.set_tags(campaign, owner, typed)
