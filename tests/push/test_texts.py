from qwirkle.push.logic.texts import Words


def test_french_shortens_de_before_a_name_that_begins_with_a_vowel():
    told = [Words("fr").say("news.skip", name=name) for name in ("Ada", "\u00c9mile", "Ben")]
    assert told == [f"Le tour {whose} a été sauté." for whose in ("d\u2019Ada", "d\u2019Émile", "de Ben")]
