from twenties.protocol.errors import RefusalCode


class ClubErrorCode(RefusalCode):
    NOT_MEMBER = "not_member", 403, "Only a member of the club can do that."
    NOT_ORGANISER = "not_organiser", 403, "Only an organiser can do that."
    CLUB_CLOSED = "club_closed", 403, "This club is closed to new members. You can ask to be let in."
    NOT_INVITED = "not_invited", 403, "Joining needs the club's present invitation. You can ask to be let in."
    NO_WAY_BACK = "no_way_back", 409, "No organiser would have a device or a key. Make a key first."
    UNCONFIRMED = (
        "unconfirmed",
        409,
        "This device is unconfirmed, and {name} has their own in {club}. Use that, or drop one of them.",
    )
    CLUB_FULL = "club_full", 409, "This club has reached its limit of {limit} {what}."
    NO_SUCH_MEMBER = "no_such_member", 400, "That needs another member of this club."
    NO_SUCH_DEVICE = "no_such_device", 400, "That device is not linked to you."
    NO_SUCH_RESULT = "no_such_result", 400, "This club has no result with that number."
    NO_SUCH_SEASON = "no_such_season", 400, "This club has no season with that number."
    NO_SUCH_DAY = "no_such_day", 404, "This club has no deal for that day."
    BAD_ZONE = "bad_zone", 400, "Give a time zone such as Europe/Dublin."
    NO_EVENING = "no_evening", 404, "This club has no evening planned."
    BAD_EVENING = "bad_evening", 400, "Give a date and a time to come, and a zone such as Europe/Dublin."
    BAD_SIDES = "bad_sides", 400, "A result needs two to ten players, on sides of the same size, each once."
    BAD_WINNER = (
        "bad_winner",
        400,
        "The winner must be one of the sides, and each side needs a score if any has.",
    )
    BAD_DATE = "bad_date", 400, "A result's date must be after 1970, and not in the future."
    SIDES_UNFIT = "sides_unfit", 400, "That game is not played by {sides} sides of {each}."
    UNDECIDED = "undecided", 409, "Its drive gave that game no winner. Correct it, and say who won."
    LAST_ORGANISER = "last_organiser", 409, "First make someone else an organiser, who has a device or a key."
    BOTH_SEATED = "both_seated", 409, "Both have a seat at table {table}, so they cannot be one person."
    HAS_A_CLUB = "has_a_club", 409, "This table already belongs to a club or a drive."
