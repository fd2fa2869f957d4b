"""Each sentence of a hint or a review's reason is read back, and checked against the hand."""

import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import rummy
from cardkit import JOKER, parse_card, parse_cards
from rummy.coaching import hint_lines, review_lines
from rummy.melds import distance, without
from rummy.players import classic, expert, steady
from rummy.players.review import worst_decisions
from rummy.rules import YOU, Pick, Rules, Throw
from rummy.view import view_of

from rummy_games import beginner, played, seen
from rummy_judges import obviously_a_set
from sessions import dealt, reply_to, session_for

CARD = r"(?:(?:10|[2-9AJQK])[HDCS]|JK)"


class Referee:
    """It knows one position and its hinted move, and works out each fact afresh."""

    def __init__(self, view):
        self.view, self.ace_high, self.move = view, view.rules.ace_high, rummy.hint(view)
        self.worths = expert.worths(view)
        # The hinted move does without this one of the eleven cards.
        self.spare = self.move.card if view.has_picked else view.discards[0]
        if self.move is Pick.DISCARD:
            taken = view._replace(hand=view.eleven, discards=view.buried, just_taken=self.spare)
            self.spare = rummy.hint(taken).card

    def distance(self, card):
        return distance(without(card, self.view.eleven), self.ace_high)

    def outs(self, card):
        kept, now = without(card, self.view.eleven), self.distance(card)
        return [out for out in self.view.unseen() if distance([*kept, out], self.ace_high) < now]

    def partners(self, card, among):
        others = (other for other in among if other not in (card, JOKER))
        return [other for other in others if obviously_a_set([card, other, JOKER], self.ace_high)]

    def lead(self, term, thrown, kept):
        return getattr(self.worths[thrown], term) - getattr(self.worths[kept], term)

    def decided(self, term, thrown, kept):
        """Whether this term favours the hinted throw, and no other does so by clearly more."""
        leads = [self.lead(each, thrown, kept) for each in expert.Worth._fields]
        lead = self.lead(term, thrown, kept)
        return thrown == self.spare and lead > 0 and lead > max(leads) - 0.1

    def holds_near(self, card, held):
        return set(held) <= set(self.partners(card, self.view.other.held))

    def has_a_better_throw_than(self, card):
        """Whether, after taking the discard, a throw that gains as much is worth more."""
        others = self.worths.keys() - {card, self.spare}
        return any(
            self.lead("net", other, card) > 0
            and self.distance(other) <= self.distance(card) < self.distance(self.spare)
            for other in others
        )

    def compares(self, one, other, words):
        gap = self.distance(one) - self.distance(other)
        counts = len(self.outs(one)), len(self.outs(other))
        more = "more" if counts[0] > counts[1] else "fewer"
        outs = "{} cards that would help ({}, not {})".format(more, *counts)
        if gap > 0 and more == "more":
            return words == f"you a card further from a win, but with {outs}"
        if gap:
            return words == (
                "you a card closer to a win" if gap < 0 else "you a card further from a win"
            )
        return words == ("you no closer to a win" if counts[0] == counts[1] else outs)

    def claims(self):
        """Each sentence that may be said, with its test. In these, # is a card and @ is several."""
        view, spare, worths = self.view, self.spare, self.worths
        offered = None if view.has_picked else view.discards[0]
        let_go = view.other.passed | view.other.thrown
        return {
            "(?:Taking|Throwing) # wins the hand": lambda card: (
                card == (offered or spare) and self.distance(spare) == 0
            ),
            "A joker fills any gap, so it is always worth taking": lambda: offered == JOKER,
            "A joker fills any gap, so it is the last card to throw": lambda: JOKER in view.hand,
            "# goes with none of your other cards( except a joker)?": lambda card, but: (
                self.move == Throw(card)
                and not self.partners(card, view.eleven)
                and bool(but) == (JOKER in view.hand)
            ),
            "# brings you no closer to a win(, and a card from the pack may)?": lambda card, may: (
                distance(view.eleven, self.ace_high) == self.distance(card)
                and bool(may) == bool(self.outs(card))
            ),
            "Taking # and throwing # leaves (.*)": lambda taken, thrown, words: (
                spare in (taken, thrown) and self.compares(thrown, taken, words)
            ),
            "Throwing # rather than # leaves (.*)": lambda thrown, kept, words: (
                thrown == spare and self.compares(thrown, kept, words)
            ),
            "the expert rates your chance of a win higher with a card from the pack": lambda: (
                self.move is Pick.PACK
            ),
            "that is not worth the risk that the computer wants #(?:, as it holds @)?": (
                lambda card, held: (
                    self.holds_near(card, held or [])
                    and not self.has_a_better_throw_than(card)
                    and 0 < worths[offered].net - worths[card].net < -worths[card].safety
                )
            ),
            "# is likelier than # to be part of a win": lambda kept, thrown: (
                self.decided("chance", thrown, kept) if view.has_picked else kept == offered
            ),
            "# goes with more of your cards than # does": lambda kept, thrown: (
                len(self.partners(kept, view.hand)) > len(self.partners(thrown, view.hand))
                and self.decided("held_neighbours", thrown, kept)
            ),
            "# is likelier than # to find a partner in the pack": lambda kept, thrown: (
                self.partners(kept, view.unseen()) and self.decided("live_neighbours", thrown, kept)
            ),
            "# is riskier to throw than #, as the computer holds @": lambda kept, thrown, held: (
                self.holds_near(kept, held) and self.decided("safety", thrown, kept)
            ),
            "the computer is less likely to want # than #(?:, as it did not want @)?": (
                lambda thrown, kept, signs: (
                    self.decided("safety", thrown, kept)
                    and set(signs or [])
                    <= set(self.partners(thrown, let_go)) - set(view.other.held)
                )
            ),
            "there is little to choose between # and #": lambda thrown, kept: (
                abs(self.lead("net", thrown, kept)) < 0.2
            ),
            "the expert never throws back the discard that it has just taken": lambda: (
                self.lead("net", spare, view.just_taken) < 0
            ),
        }

    def check(self, lines):
        sentences = " ".join(" ".join(lines).split()).removesuffix(".").split(". ")
        for sentence in sentences:
            assert self.is_true(re.sub("^(But|Also,) ", "", sentence)), sentence

    def is_true(self, sentence):
        for pattern, test in self.claims().items():
            groups = iter(range(9))
            pattern = re.sub("#", lambda _, n=groups: f"(?P<card{next(n)}>{CARD})", pattern)
            pattern = pattern.replace("@", f"(?P<cards>{CARD}(?:(?:,| and| or) {CARD})*)")
            if found := re.fullmatch(pattern, sentence, re.IGNORECASE):
                values = list(found.groups())
                for name, number in found.re.groupindex.items():
                    parse = parse_cards if name == "cards" else parse_card
                    values[number - 1] = found[name] and parse(re.sub("and|or", "", found[name]))
                return test(*values)
        return False


def check_hint(view):
    referee, (hint, *lines) = Referee(view), hint_lines(view, plain=False)
    assert hint == f"Hint: {referee.move}"
    assert all(len(line) <= 80 for line in "\n".join(lines).split("\n"))
    if left := referee.distance(referee.spare):
        *lines, standing, outs = lines
        assert re.fullmatch(f"You (are|will be) {left} cards? from a win.", standing)
        assert re.findall(CARD, outs) == list(map(str, referee.outs(referee.spare)))
    referee.check(lines)
    assert not re.search("goes with none.*goes with more", " ".join(lines))
    # A hint that gives up distance says so.
    could_be = distance(view.hand, view.rules.ace_high)
    assert left <= could_be or "a card further from a win" in " ".join(lines)


# Hypothesis does not shrink these, as a smaller seed is no simpler a game.
any_rules = st.builds(Rules, st.booleans(), st.integers(0, 2), rounds=st.none())
seeds = st.integers(0, 10**6)


@settings(max_examples=10, phases=[Phase.generate])
@given(seeds, any_rules, st.sampled_from([expert, classic, None]))
def test_every_claim_in_a_hint_is_true(seed, rules, player):
    for table in played(seed, (player or beginner(seed), steady), rules, steps=50):
        if table.turn == YOU and table.winner is None and not table.needs_new_pack:
            check_hint(view_of(table, rules))


@settings(max_examples=10, phases=[Phase.generate])
@given(seeds, any_rules)
def test_every_reason_in_a_review_is_true(seed, rules):
    tables = played(seed, (beginner(seed) if seed % 2 else classic, steady), rules, steps=40)
    lines = review_lines(tables, rules, plain=True)
    told = [at for at, line in enumerate(lines) if line.startswith("Turn ")]
    for at, (_, view, thrown) in zip(told, worst_decisions(tables, rules), strict=True):
        referee = Referee(view)
        referee.check([lines[at + 1]])
        advice = {Pick.PACK: "picks from the pack", Pick.DISCARD: "takes it"}
        assert lines[at].endswith(f"{advice.get(referee.move, f'throws {referee.spare}')}.")
        assert referee.move != Throw(thrown)


@pytest.mark.parametrize(
    ("seed", "lines", "reason"),
    [
        (
            86,
            "p; 5S; p; QC; d; AS; p; 2S; p; KC; p; 10S; p; 9S",
            "leaves fewer cards that would help (3, not 5). But ",
        ),
        (128, "d; KS; d; 2C; p; 4H", "a card further from a win, but with more cards"),
        (128, "d; KS; d; 2C; p; 4H; d", "a card further from a win, but with more cards"),
    ],
)
def test_a_hint_owns_up_to_what_it_gives_away(seed, lines, reason):
    session = session_for(game := dealt(rummy, seed, opponent="expert"))
    assert reason in " ".join(reply_to(session, f"{lines}; hint").split())
    check_hint(game.view)


@pytest.mark.parametrize(
    ("hand", "shown", "reason"),
    [
        ("5H 6H KS", {"discards": "7H"}, "Taking 7H wins the hand."),
        ("5H 6H KS 7H", {}, "Throwing KS wins the hand."),
        ("5H 6H KS", {"discards": "JK"}, "Taking JK wins the hand."),
        ("5H JD KS", {"discards": "JK"}, "A joker fills any gap"),
        (
            "5H 6H KS AD",
            {"held": "JS QS"},
            "KS is riskier to throw than AD, as the computer holds JS",
        ),
    ],
)
def test_some_known_reasons(hand, shown, reason):
    view = seen(f"2C 3C 4C 5C 9H 9D 9S {hand}", rules=Rules(jokers="JK" in str(shown)), **shown)
    assert reason in " ".join(hint_lines(view, plain=True))
    check_hint(view)


def test_a_discard_is_not_left_for_the_risk_of_a_throw_that_need_not_follow():
    game = rummy.new_game(910002, jokers=2)
    for _ in range(4):
        game.play(rummy.hint(game.view))
    assert "throwing 10C" not in " ".join(hint_lines(game.view, plain=True))
    check_hint(game.view)
