"""Messages, reactions and nudges."""

from twenties.protocol import commands, events
from twenties.protocol.errors import ErrorCode, refusal
from twenties.protocol.text import clean_message
from twenties.table.context import SECOND
from twenties.table.draft import Draft
from twenties.table.people import arrive

_BETWEEN_NUDGES = 15 * SECOND


def say(draft: Draft, command: commands.Say) -> None:
    _take_the_floor(draft, about=command.reply_to)
    draft.log(events.Said(clean_message(command.text), command.reply_to))


def say_phrase(draft: Draft, command: commands.SayPhrase) -> None:
    _take_the_floor(draft)
    draft.log(events.SaidPhrase(command.phrase))


def react(draft: Draft, command: commands.React) -> None:
    _take_the_floor(draft, about=command.to)
    draft.log(events.Reacted(command.to, command.emoji))


def nudge(draft: Draft, _: commands.Nudge) -> None:
    table, now = draft.table, draft.context.now
    draft.require_seat_or_host()
    draft.require_voice()
    slow = table.at(table.turn)
    if slow is None or slow.bot or slow.stand_in or slow.guest == draft.sender.id or table.paused:
        raise refusal(ErrorCode.NOBODY_TO_NUDGE)
    if table.nudged >= table.waiting_since and now - table.nudged < _BETWEEN_NUDGES:
        raise refusal(ErrorCode.JUST_NUDGED)
    table.nudged = now
    draft.log(events.Nudged(slow.id))


def _take_the_floor(draft: Draft, about: int | None = None) -> None:
    table = draft.table
    arrive(draft)
    draft.require_voice()
    if table.settings.quiet and table.turn is not None and not table.paused:
        raise refusal(ErrorCode.QUIET)
    if about is not None and about > table.seq:
        raise refusal(ErrorCode.NO_SUCH_EVENT)
