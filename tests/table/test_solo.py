"""A deal of the day is shuffled by its seed, and by nothing else."""

from random import Random

from twenties.entity.context import Context
from twenties.protocol.resources import Guest
from twenties.protocol.settings import Settings
from twenties.table.owners.model import Owner
from twenties.table.room import Solo
from twenties.table.solo import lay_daily


def dealt(seed, player, luck):
    solo, owner = Solo(seed, "day", "member"), Owner("club", "KWRTPL")
    return lay_daily(
        Settings("28", 4), solo, owner, player, "BCDFGH", "origin", Context(1, Random(luck))
    ).table


def test_every_member_and_the_expert_get_the_same_cards_dealer_and_bots():
    first, *others = (
        dealt("ab", it, luck) for luck, it in enumerate((Guest("a", "Asha"), Guest("b", "Seán"), None))
    )
    assert [(it.deal, it.room.lineup[1:]) for it in others] == [(first.deal, first.room.lineup[1:])] * 2
    assert dealt("cd", None, 0).deal.cards != first.deal.cards


def test_the_experts_own_try_is_under_that_name():
    room = dealt("ab", None, 0).room
    assert [room.player(it).name for it in room.lineup] == ["Expert", "Langur", "Myna", "Gaur"]
