"""A worker that hears of another's move replays only what is new."""

from tests.table.room import Room
from twenties.store.formats import pack, unpack
from twenties.table.deal import Deal


def test_resuming_from_any_other_deal_gives_the_same_game_as_a_whole_replay():
    room, deals = Room.playing(), []
    for _ in range(50):
        deals.append(room.table.deal)
        room.step()
    opened, seat = deals[0], deals[0].now.turn
    deals += [opened.after(seat, move)[0] for move in opened.now.legal_moves()[:3]]
    assert len({deal.number for deal in deals}) > 1
    for deal in deals[::3]:
        for earlier in deals[::4] + deals[-3:]:
            loaded = unpack(pack(deal), Deal)
            loaded.resume_from(earlier)
            assert [loaded.now.view(it) for it in range(4)] == [deal.now.view(it) for it in range(4)]
