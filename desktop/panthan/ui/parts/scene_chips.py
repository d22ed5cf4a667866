"""An adventure's scenes as a row of chips."""

from collections.abc import Sequence

from panthan.model.entry import Entry
from panthan.model.kinds.scene import Stage
from panthan.ui.kit import plain, theme
from panthan.ui.kit.widgets.chips import ChipGroup

_SIGNS: dict[str, str] = {Stage.PLAYED: "✓", Stage.SKIPPED: "–"}


def show_scenes(
    group: ChipGroup, scenes: Sequence[Entry], *, opening: Entry | None = None, titled: bool = False
) -> None:
    words = {opening.id: "Start"} if opening else {}
    for number, scene in enumerate(scenes, 1):
        sign = _SIGNS.get(scene.details.state, "")
        words[scene.id] = f"{sign} {number}. {scene.title[:30]}".strip() if titled else f"{sign}{number}"
    group.offer(words)
    for number, scene in enumerate(scenes, 1):
        chip, about = group.chips[scene.id], f"Scene {number}: {scene.title}, {scene.details.state}"
        chip.setToolTip(plain.tip(about))
        chip.setAccessibleName(about)
        theme.mark(chip, "tone", "good" if scene.details.state == Stage.PLAYED else "")
