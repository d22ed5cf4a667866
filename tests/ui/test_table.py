from panthan.campaign import character_events, characters, house_rules, rolling, routes
from panthan.rules.asks import Ask, Order
from panthan.store import play
from panthan.store.opening import open_campaign
from tests.support import add_sera, every_row, standing


def real_dice(user, **typed):
    """By first name: a text is faces, and a number is successes."""
    names = {name.split()[0]: name for name in user.page.dice.context.names}
    if user.front is user.window:
        user.click("Enter real dice…")
    for first, dice in typed.items():
        user.type(f"{'Faces' if isinstance(dice, str) else 'Successes'} for {names[first]}", str(dice))
    user.click("Use these dice")


def pick(user, picker, text):
    picker.setCurrentIndex(picker.findText(text))
    picker.activated.emit(picker.currentIndex())
    user.settle()


def choices(menu):
    return [action.text() for action in menu.actions() if action.text()]


def who(user, name, side=0):
    """`side` is None for one more."""
    menu = user.page.dice.newcomers if side is None else user.page.dice.teams[side].ui.who.menu
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith(name)).trigger()
    user.settle()


def test_an_evening_with_real_dice(campaign, sera, start):
    kor, user = add_sera(campaign, "Kor Vash"), start(campaign.path)
    user.click("Start session")
    user.click("Start")
    user.click("Table")
    pick(user, user.page.dice.teams[0].ui.skill, "Piloting 2")
    assert "Brawn 4 + Piloting 2" in user.reads() and user.buttons("Normal 65.6%")
    real_dice(user, Sera="6 5 2 2 1 1")
    assert "2 successes · fails" in user.reads()
    real_dice(user, Sera="654654")
    user.click("With real dice…")
    real_dice(user, Sera="5,4")
    assert "improves Piloting to 3" in user.told and not user.buttons("Roll to improve")

    user.click("Contest")
    table = user.page.dice
    who(user, "Kor Vash", side=1)
    user.click("Modifiers")
    user.click("Weapon +1", within=table.teams[0])
    user.click("To the finish")
    real_dice(user, Sera=6, Kor=2)
    user.choose(table.teams[0].throws[0].amounts, "Bank 2: wins by 2")
    assert "− lost 2" in user.reads()
    odds = table.ui.odds.ui.words.text()
    user.window.close()

    user = start()
    user.click("Table")
    assert user.page.dice.ui.odds.ui.words.text() == odds and "2 successes in the bank" in user.reads()
    real_dice(user, Sera=4, Kor=1)
    assert "beaten" in user.reads() and not user.page.dice.ui.roll.isEnabled()
    user.click("End the contest")
    user.type("Wounds for Kor Vash", "2")
    user.click("End it")
    assert "Brawn 4 + Arms 3 − wounds 2" in user.reads()

    user.choose(user.page.dice.ui.points.menu(), "Give one…")
    user.click("Give it")
    user.choose(user.page.dice.ui.points.menu(), "Spend one on a Special Effect…")
    assert not user.buttons("Kor Vash · 0 points")[0].isEnabled()
    user.click("Find Escape Route")
    user.type("What happened", "A door behind the tapestry")
    user.click("Spend a point")
    user.type("Quick note", "The jed saw it all")
    user.press("Return")
    user.click("End session…")
    assert "Sera Voss improves Piloting to 3" in [entry.headline for entry in user.field("Highlights").entries]
    user.click("300 · Significant")
    user.click("Award and end")
    user.click("Print 2 changed sheets")
    assert len(user.page.job().shown) == 2
    user.window.close()

    with open_campaign(campaign.path) as again:
        (session,) = again.sessions()
        assert [entry.headline for entry in reversed(play.entries_of(again, session.id))] == [
            "Sera Voss fails",
            "Sera Voss succeeds: a complete success",
            "Sera Voss improves Piloting to 3",
            "Sera Voss wins the round, 4 to 2",
            "Kor Vash is beaten",
            "Sera Voss wins the contest",
            "Kor Vash takes 2 wounds",
            "Sera Voss earns 1 Storyteller point",
            "Sera Voss: Find Escape Route",
            "The jed saw it all",
        ]
        hers, his = standing(again, sera), standing(again, kor)
        assert (hers.rating("piloting"), hers.lines[0].dice, hers.storyteller_points, hers.honor) == (3, (5, 4), 0, 300)
        assert (his.wounds, his.honor, session.state) == (2, 300, "finished")


def test_a_check_is_two_clicks_from_the_party_and_from_a_character(gm, campaign):
    gm.click_item(gm.page.ui.best, 1)
    gm.click("Roll")
    assert gm.clicks == 2 and campaign.next_undo().label == "Roll Arms"
    assert "Start a session, and today’s rolls go into it." in gm.reads()
    gm.click("Party")
    gm.open_card()
    row = gm.page.ui.ratings.rows["lore"]
    gm.click_at(row, row.rect().topLeft() + row.rect().center() / 4)
    gm.press("Space")
    assert campaign.next_undo().label == "Roll Lore"


def test_redo_never_rolls_again(gm, campaign):
    gm.click("Table")
    who(gm, "Plain dice")
    gm.page.dice.teams[0].ui.bare.setValue(40)
    gm.click("Roll")
    rows, faces = every_row(campaign.path), gm.page.dice.teams[0].throws[0].row.faces
    gm.menu("Edit", "Undo Roll 40 dice")
    assert gm.page.dice.teams[0].throws[0].row.faces == (("", False),) * 40
    gm.menu("Edit", "Redo Roll 40 dice")
    assert (every_row(campaign.path), gm.page.dice.teams[0].throws[0].row.faces) == (rows, faces)


def test_toggles_the_other_attribute_and_a_free_modifier(gm):
    gm.click("Table")
    gm.click("Shot")
    for words in ("Modifiers", "Cover −1", "Cover −1", "Other…"):
        gm.click(words)
    gm.type("Name of the modifier", "steady")
    pick(gm, gm.page.dice.teams[0].ui.attribute, "with Presence")
    assert "Presence 3 + Firearms 1 − cover 2 + steady 1" in gm.reads() and gm.buttons("Medium 12.5%")
    assert not gm.buttons("Flanking +1")


def test_the_whole_party_rolls_and_one_faces_several(campaign, sera, start):
    add_sera(campaign, "Kor Vash")
    user = start(campaign.path)
    user.click("Table")
    who(user, "The whole party")
    user.click("Modifiers")
    user.click("Fear −1")
    real_dice(user, Sera=3, Kor=1)
    user.click("Contest")
    who(user, "Plain dice")
    who(user, "The whole party", side=1)
    real_dice(user, The=2, Sera=1, Kor=3)
    assert [entry.headline for entry in play.entries_of(campaign, None)] == [
        "The roller beats 1 and loses to 1 of 2",
        "1 of 2 succeed",
    ]


def test_wrong_dice_are_refused_and_stay_in_the_dialog(gm, campaign):
    gm.click("Table")
    real_dice(gm, Sera="6 6")
    assert "Sera Voss: The pool is 4 dice, and that is 2." in gm.reads() and play.entries_of(campaign, None) == []


def test_an_improvement_from_away_and_wounds_on_the_characters_page(gm, campaign, sera):
    character_events.change_wounds(campaign, sera, 2)
    gm.open_card()
    gm.choose(gm.page.ui.more.menu(), "Record an improvement roll…")
    gm.type("Faces for Sera Voss", "456")
    gm.click("Record")
    gm.choose(gm.page.ui.more.menu(), "Give or clear wounds…")
    gm.click("Change")
    assert (standing(campaign, sera).explain("arms"), standing(campaign, sera).wounds) == (
        "Arms 4: 3 at creation, +1 by an improvement roll before play",
        0,
    )


def test_nothing_of_the_gms_reaches_the_players_window(campaign, sera, start):
    characters.edit_text(campaign, sera, "gm_notes", "MARKER")
    spy = add_sera(campaign, "MARKER")
    with characters.editing(campaign, spy) as edit:
        edit.save(edit.character.but(secret=True), "Hide")
    user = start(campaign.path)
    user.click("Table")
    real_dice(user, Sera="6 5 4 1")
    user.click("Players’ window")
    players = user.window.players
    before = players.grab().toImage()
    assert "Sera Voss: 3 successes · succeeds" in players.accessibleDescription()
    user.type("Quick note", "MARKER")
    user.press("Return")
    user.click("In secret")
    user.click("Roll in secret")
    user.click("In secret")
    user.window.workspace.go(routes.check(spy, "arms"))
    user.click("Roll in secret")
    assert len(play.entries_of(campaign, None)) == 4
    assert players.grab().toImage() == before and "MARKER" not in repr(players.view)


def duel(user):
    for button in ("Table", "Contest", "To the finish"):
        user.click(button)


def test_a_secret_duel_stays_secret_while_an_open_check_is_rolled(gm, campaign):
    duel(gm)
    gm.click("In secret")
    real_dice(gm, Sera=2, Opponent=1)
    for button in ("Check", "Roll", "Contest", "Roll in secret"):
        gm.click(button)
    assert [entry.secret for entry in play.entries_of(campaign, None)] == [True, False, True]


def test_a_change_in_mid_fight_is_saved_and_undone_and_leaves_the_round_open(gm, campaign):
    duel(gm)
    real_dice(gm, Sera=4, Opponent=2)
    assert "next 2d" in gm.reads()
    who(gm, "Plain dice", side=None)
    assert len(rolling.stored_state(campaign, "contest").sides) == 3
    assert gm.buttons("Bank for Sera Voss")[0].isEnabled()
    gm.menu("Edit", "Undo Change the contest")
    assert len(gm.page.dice.context.state.sides) == 2


def test_the_bank_menu_warns_of_defeat(gm):
    duel(gm)
    real_dice(gm, Sera=4, Opponent=1)
    gm.choose(gm.page.dice.teams[1].throws[0].amounts, "Bank 1: loses by 4 · beaten")
    assert "Sera Voss wins the contest" in gm.reads() and "in the bank" not in gm.reads()


def test_an_undone_roll_keeps_its_set_up(gm):
    for button in ("Table", "Roll", "Modifiers", "Fear −1", "Roll"):
        gm.click(button)
    gm.menu("Edit", "Undo Roll Brawn")
    assert "Brawn 4 − fear 1" in gm.reads()


def test_a_bank_and_an_earned_improvement_survive_a_party_roll(campaign, sera, start):
    add_sera(campaign, "Kor Vash")
    user = start(campaign.path)
    user.window.workspace.go(routes.check(sera, "arms"))
    real_dice(user, Sera=7)
    user.choose(user.page.dice.teams[0].throws[0].amounts, "Bank 1: succeeds")
    user.window.workspace.go(routes.check("party", "stealth"))
    assert "1 success in the bank" in user.reads() and "may try to improve Arms" in user.reads()
    who(user, "Kor Vash")
    assert "will lapse" in user.told


def test_too_many_dice_are_refused_in_words_and_space_rolls_from_the_number(gm, campaign):
    gm.click("Table")
    who(gm, "Plain dice")
    gm.type("Number of dice", "75")
    assert "at most 60 dice, and this one has 75" in gm.reads()
    gm.type("Number of dice", "12")
    gm.press("Space")
    assert campaign.next_undo().label == "Roll 12 dice"


def test_a_modifier_that_the_rules_gain_is_offered_at_a_table_that_was_open(gm, rules):
    gm.click("Table")
    gm.click("Rules")
    fog = rules.modifiers[0].but(key="fog", name="Fog", dice=(-2,), applies="always")
    proposal = house_rules.propose_rules(gm.campaign, rules.but(modifiers=(*rules.modifiers, fog)))
    house_rules.change_rules(gm.campaign, proposal)
    gm.click("Table")
    gm.keys(" ")
    gm.click("Modifiers")
    gm.click("Fog −2")
    gm.click("Other…")
    assert "fog 2" in gm.page.dice.context.pools[0].spelt_out and len(play.entries_of(gm.campaign, None)) == 1


def test_the_newest_line_of_the_log_shows_after_an_old_one_was_right_clicked(gm):
    gm.click("Table")
    gm.keys(" " * 3)
    lines = gm.page.ui.log.ui.entries
    for _ in range(2):
        gm.right_click(lines.viewport(), lines.visualRect(lines.model().index(2, 0)).center(), then="Esc")
        assert lines.chosen
        gm.keys(" " * 15)
        assert lines.verticalScrollBar().maximum() > 0 and lines.verticalScrollBar().value() == 0


def test_an_order_rolls_from_any_page_and_leaves_a_duel_alone(gm, campaign, sera):
    workspace = gm.window.workspace
    workspace.roll(Order(Ask("check", "piloting", 4), (sera,), now=True))
    assert "Piloting against Difficult, 4 needed" in play.entries_of(campaign, None)[0].detail
    duel(gm)
    real_dice(gm, Sera=2, Opponent=1)
    workspace.roll(Order(Ask("contest", "lore", against=6), now=True))
    assert "under way" in gm.told and len(play.entries_of(campaign, None)) == 2
    gm.click("End it, and start this one")
    real_dice(gm, Sera=2, Opponent=1)
    assert "Lore against 6 dice" in play.entries_of(campaign, None)[0].detail
