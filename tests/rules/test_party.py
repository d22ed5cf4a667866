from panthan.rules.party import short_names


def test_a_short_name_still_says_who_is_meant():
    names = ["Sera Voss", "Kor Vash", "Kor Dan", "City guard 2"]
    assert short_names(names) == ["Sera", "Kor Vash", "Kor Dan", "City guard 2"]
