"""The one way that a table changes: `decide(table, command, sender, context)`."""

from collections.abc import Callable
from typing import Any

from twenties.protocol import commands
from twenties.protocol.errors import Refusal
from twenties.protocol.resources import Guest, NewTable
from twenties.table import (
    absence,
    admission,
    answers,
    chat,
    erasure,
    hosting,
    matches,
    orders,
    people,
    play,
    recovery,
    seating,
    take_backs,
    ticks,
)
from twenties.table.context import Context
from twenties.table.draft import Draft
from twenties.table.state import Table
from twenties_engine.errors import CodedError, IllegalMove

HANDLERS: dict[type, Callable[[Draft, Any], None]] = {
    commands.Sit: seating.sit,
    commands.Stand: seating.stand,
    commands.Share: seating.share,
    commands.JoinQueue: seating.join_queue,
    commands.AddBot: seating.add_bot,
    commands.SetBot: seating.set_bot,
    commands.Unseat: seating.unseat,
    commands.Swap: seating.swap,
    commands.DrawPartners: seating.draw_partners,
    commands.Rename: people.rename,
    commands.Leave: people.leave,
    commands.Configure: hosting.configure,
    commands.Remove: hosting.remove,
    commands.Readmit: hosting.readmit,
    commands.Mute: hosting.mute,
    commands.PassHost: hosting.pass_host,
    commands.TakeHost: hosting.take_host,
    commands.Start: matches.start,
    commands.Rematch: matches.rematch,
    commands.Abandon: matches.abandon,
    commands.OpenLobby: matches.open_lobby,
    commands.NextDeal: play.next_deal,
    commands.MakeMove: play.make_move,
    commands.SkipRest: play.skip_rest,
    commands.Pause: play.pause,
    commands.TakeBack: take_backs.take_back,
    commands.StandIn: absence.stand_in,
    commands.ComeBack: absence.come_back,
    commands.Claim: recovery.claim,
    commands.Redeem: recovery.redeem,
    commands.Reclaim: recovery.reclaim,
    commands.Answer: answers.answer,
    commands.Say: chat.say,
    commands.SayPhrase: chat.say_phrase,
    commands.React: chat.react,
    commands.Nudge: chat.nudge,
    orders.Tick: ticks.tick,
    orders.Wake: ticks.wake,
    orders.IssueTickets: recovery.issue_tickets,
    orders.AdmitScreen: admission.admit_screen,
    orders.Erase: erasure.erase,
}


def decide(
    table: Table, command: commands.Command | orders.Order, sender: Guest | None, context: Context
) -> Draft:
    """The table after a command, with its events. Raises `Refusal`, and never changes `table` itself."""
    draft = Draft(table, sender, context)
    if sender:
        admission.check_sender(table, sender.id, command, context.now)
        draft.table.touched = context.now
        ticks.wake(draft, orders.Wake())
    try:
        HANDLERS[type(command)](draft, command)
    except CodedError as error:
        raise _as_refusal(error) from None
    return draft


def create(code: str, origin: str, request: NewTable, sender: Guest, context: Context) -> Draft:
    try:
        return hosting.open_table(code, origin, request, sender, context)
    except CodedError as error:
        raise _as_refusal(error) from None


def _as_refusal(error: CodedError[Any]) -> Refusal:
    status = 409 if isinstance(error, IllegalMove) else 400
    return Refusal(error.code.value, error.values, str(error), status)
