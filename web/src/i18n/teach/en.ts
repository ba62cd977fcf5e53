// Hints, the review of a deal, and the guided deals. Keep each of the coach's lines to one small bubble.

import type { HintCode } from "../../net/protocol";
import type { Each } from "../message";

const hints = {
  "hint.only_move": "This is your only move.",
  "hint.allowed": "The rules allow this move.",
  "hint.lead_winner": "No better card of this suit is left in another hand.",
  "hint.cheapest_winner": "This is your cheapest card that should win the trick.",
  "hint.cannot_win": "You cannot win this trick, so give up your least useful card.",
  "hint.partner_winning": "Your side is winning this trick, so keep your good cards.",
  "hint.draw_trumps": "Lead your best trump to draw out your opponents’ trumps.",
  "hint.lead_safe": "No opponent should be able to beat this card.",
  "hint.return_suit": "Your partner led this suit, so lead it back.",
  "hint.keep_card": "Keep the {card} for later, and play a card that you can spare.",
  "hint.rob_worst": "The {card} is a trump: give up your least useful card for it.",
  "hint.lead_plain": "Lead your best plain card, and keep any trumps for later.",
  "hint.take_the_lead": "This is your cheapest card that takes the lead, though a later card may beat it.",
  "hint.save_top_trump": "Save your top trump for a later trick.",
  "hint.stop_opponent": "An opponent is on {score}, one trick from winning: play high.",
  "hint.go_out": "One more trick wins the match, so play high.",
  "hint.lead_low": "You have no safe winner, so lead a card that you can spare.",
  "hint.feed_partner": "Your side should win this trick: give it points.",
  "hint.keep_points": "A later card could beat yours, so risk as little as you can.",
  "hint.unless_trumped": "After this card, only a trump can take the trick from your side.",
  "hint.reveal_to_win": "You cannot follow suit, and a trump could win this trick.",
  "hint.reveal_and_see":
    "You cannot follow suit. Ask for trump: if you turn out to hold one, it may win this trick.",
  "hint.keep_hidden": "This trick is not worth a trump: throw a card that you can spare.",
  "hint.keep_secret": "Discard, and trump stays your secret for now.",
  "hint.call_pair": "Calling the pair can only move the target your way.",
  "hint.idle_pair": "The pair would not change the points needed, and this is the only card you may play.",
  "hint.worth_a_bid": "With {suit} as trump, your hand is worth about {worth}.",
  "hint.not_worth_a_bid": "Your hand is worth about {worth}, and you would have to bid {min}.",
  "hint.open_low": "You must open the bidding, so bid as little as you can.",
  "hint.partner_has_bid": "Your partner holds the bid, so there is no need to go higher.",
  "hint.ask_redeal": "You hold no points, so ask for new cards.",
  "hint.best_suit": "{suit} are your strongest suit: make them trump.",
  "hint.side_jack": "Make {suit} trump: your jack in another suit can win a trick as it is.",
  "hint.raise_stakes": "Your hand is strong enough to raise the stakes.",
  "hint.worth_a_double": "They bid {bid} of the {total} points, and your own hand holds {points}.",
  "hint.keep_stakes": "Your hand is not strong enough to raise the stakes.",
  "hint.try_seventh": "None of your suits stands out, so let the seventh card choose.",
  "hint.show_jack": "Say the number first, to show that you hold the jack of {suit}.",
  "hint.show_no_jack": "Say the suit first, to show {suit} without the jack.",
  "hint.show_support": "Your side called {suit}. Add one for each of the next best that you hold.",
  "hint.show_void": "Tell your side that you have no {suit}.",
  "hint.strong_all_round": "Your jacks are spread over the suits, so play with no trump.",
  "hint.bid_looks_high": "From your cards and the calls, they should fall well short of {bid}.",
  "hint.let_it_stand": "No bid that is left is worth the risk.",
  "hint.best_chance": "Your cards should take most with {suit} as trump.",
  "hint.discard_weakest": "Keep your trumps and kings, and change the rest, weakest first.",
  "hint.keep_best_five": "You can keep only five, so give up the weakest.",
  "hint.keep_the_rest": "You hold only trumps and kings, so keep them all.",
  "hint.play_safe": "Passing is the safe choice: going higher adds to the risk.",
} satisfies Each<"hint", HintCode>;

export default {
  ...hints,
  // {move} is a move as an order: one of advice.*, or the label of its button, such as "Pass" or "Bid 16".
  "advice.because": "{move}. {reason}",
  "advice.ask_table": "Ask the table",

  "advice.discard": "Discard the {card}",
  "review.discards": "discarded",
  "lesson.discard": "Discard {cards}",
  "review.title": "Deal {deal}, hands open",
  "review.deal": "Match {match}, deal {deal}",
  "review.choose": "Another deal",
  "review.opening": "The hands at the first lead",
  "review.step": "Move",
  "review.back": "Previous move",
  "review.forward": "Next move",
  "review.hidden": "face down",
  "review.discard": "given up to rob",
  "review.expert": "The expert says: {move}.",
  "review.as_hinted": "Hint gives this move too.",
  "review.agrees": "The expert finds nothing clearly better.",
  "review.thinking": "The expert is thinking…",
  "review.differences": {
    one: "Where the expert differs: {count} move",
    other: "Where the expert differs: {count} moves",
  },
  "review.no_differences": "The expert finds no clear mistake",
  "review.match_title": "Match {match}: costliest decisions",
  "review.made": "Deal {deal} · {move}",
  "review.cost": "Chance of winning: about {percent}% lower",
  "review.costliest": "Costliest decisions of the match",
  "review.every_move": "Go through every move",
  "review.about": "The expert sees only what each player could see. It is a bot, and can be wrong.",
  "reason.card": "the {card}",
  "reason.made":
    "In {deals} imagined deals, the bid was made {high}% of the time after {better}, and {low}% after {played}.",
  "reason.stopped":
    "In {deals} imagined deals, the bid was stopped {high}% of the time after {better}, and {low}% after {played}.",
  "reason.haul":
    "In {deals} imagined deals, the tricks brought {names} {high} points on average after {better}, and {low} after {played}.",
  "reason.chance":
    "In {deals} imagined deals, the chance of winning the match was roughly {high}% after {better}, and {low}% after {played}.",
  "reason.close":
    "Its first search favoured {better}, but {deals} more imagined deals showed no clear gain over {played}.",
  "position.send": "Send to a chat",
  "position.to_table": "To the table",
  "position.owner_only": "In the club, this phone writes only as {name}.",
  "position.to_club": "To the club",
  "position.sent.table": "Sent to the table’s chat.",
  "position.sent.club": "Sent to the club’s chat.",
  "position.show": "Show on the TV",
  "position.pause_and_show": "Pause and show on TV",
  "position.open": "Open the review at this move",
  "position.gone": "That deal is no longer kept.",
  "position.chose": "{name} chose: {move}",
  "position.bid": "{name} bid {bid}",
  "position.trump": "Trump",
  "practice.begin": "Play from here",
  "practice.again": "Try again",
  "practice.back": "Back to the review",
  "solo.results": "See how everyone did",

  "lesson.coach": "Coach",
  "lesson.learner": "Newcomer",
  "lesson.next": "Go on",
  "lesson.try": "That is allowed, but this lesson goes another way. {move}.",
  "lesson.play": "Play a real game against bots",
  "lesson.name": "Your name, if you like",
  "lesson.again": "Start again",
  // Hare and Myna are bots, and keep their names in every language.
  "lesson.25.aim":
    "Everyone plays one card, and the best card takes the trick, worth 5. First to 25 wins. Hare is on 20, so stop her taking one!",
  "lesson.25.trump": "The J♣ was turned up, so clubs are trump. Any trump beats any card of another suit.",
  "lesson.25.rob":
    "You hold the ace of trumps, so you may rob: swap a card for the turned-up one. Tap Rob, then your 3♥, and confirm.",
  "lesson.25.red":
    "Follow the suit led, or play a trump. High numbers win in hearts and diamonds, so you can beat Hare’s 8♦ without spending a trump.",
  "lesson.25.black":
    "You won, so you lead. In clubs and spades it is the low numbers that win. Which is your better spade? Lead it.",
  "lesson.25.lead_trump": "When a trump is led, the others must play one if they can. Try your A♣.",
  "lesson.25.top_trumps":
    "Beaten by a heart! The A♥ is always a trump. The top three are the 5 of trumps, the jack of trumps and the A♥.",
  "lesson.25.renege":
    "You may keep back a top trump when a lower one is led. That is reneging. Hare cannot win this trick, so save your jack.",
  "lesson.25.stop": "Hare’s king would win her the game. Now spend your jack!",
  "lesson.25.done": "You stopped her, and you know Twenty-Five. In a real game, tap Hint if you are unsure.",
  "lesson.110.aim":
    "This is Twenty-Five with bidding. Each trick is worth 5, and the best trump 5 more. That makes 30 in a deal.",
  "lesson.110.bid":
    "The highest bidder names trump. In spades your 5 and jack would be the two best cards, so bid 20.",
  "lesson.110.trump": "The bid is yours. Name spades as trump.",
  "lesson.110.kitty":
    "The bidder also gets the kitty: five more cards. It brought the 2♠ and the joker, which is always a trump.",
  "lesson.110.draw":
    "Keep your four trumps. Tap each of the other six cards once, then draw one to make five.",
  "lesson.110.small_trump":
    "The player after the bidder leads. Your smallest trump is enough to beat that king.",
  "lesson.110.five":
    "Lead the 5♠. No trump is better, so you take 5 for the trick and 5 more for the best trump.",
  "lesson.110.joker": "Now lead the joker. It comes after the 5 and the jack, and beats even the A♥.",
  "lesson.110.made": "That makes your 20. Every further trick scores too, so play on with the jack.",
  "lesson.110.done":
    "You score all 30. Falling short would have cost you 20. The first to 110 wins. In a real game, tap Hint if you are unsure.",
  "lesson.56.aim":
    "This is Twenty-Eight with two of every card, so there are 56 points. Trump is named in the bid. You and Myna are partners.",
  "lesson.56.number_first":
    "How you say a bid is a signal. Myna put the number first, which means that she holds a jack of hearts.",
  "lesson.56.suit_first":
    "Gaur put the suit first: many spades, but no jack. Tap any call to see what it means.",
  "lesson.56.plus":
    "You hold the next two hearts: the other jack and a nine. Tell Myna so. Tap Bid, then +1♥, then +2♥.",
  "lesson.56.twin":
    "Your side needs 31. Of two like cards the first played wins, so your jack cannot beat Myna’s. Give her the ten.",
  "lesson.56.feed": "No club can beat her jack, so give her your nine, which is worth 2.",
  "lesson.56.first": "Play your J♠. Even if the other one follows, yours came first.",
  "lesson.56.either": "You hold both tens of clubs. Lead either: Myna may be able to trump.",
  "lesson.56.trump": "You have no diamonds, and trump is open from the start. Take the trick with your 9♥.",
  "lesson.56.made": "That makes 33 points, and you needed 31. You can skip the rest.",
  "lesson.56.done":
    "You win one of their 12 tables, and failing would have cost two. Take them all to win. In a real game, tap Hint if you are unsure.",
  "lesson.28.aim":
    "You and Myna are partners. Everyone plays one card, and the best card takes the trick, with any points in it.",
  "lesson.28.order":
    "From best to worst:\nJ 9 A 10 K Q 8 7\nA jack is worth 3 points, a nine 2, an ace or a ten 1. That makes 28 in all.",
  "lesson.28.bid":
    "A bid promises how many points your side will take, and the highest bidder chooses trump. These are good cards: bid 16.",
  "lesson.28.hide":
    "The bid is yours. Lay a card face down, and its suit is the secret trump. Hearts are your best: tap the 7♥, and confirm.",
  "lesson.28.raise":
    "Four more cards. Your side may now raise its bid to 24 or more. That is a lot, so pass.",
  "lesson.28.jack": "You may not lead hearts while they are your secret. Lead the best card of another suit.",
  "lesson.28.nine": "Four points. With the jack gone, which spade is best now? Lead it.",
  "lesson.28.low": "The jack and nine of diamonds are still out. Lead the 7♦, which risks no points.",
  "lesson.28.feed":
    "You must follow suit. Your partner is winning, so give her the diamond that is worth a point.",
  "lesson.28.reveal":
    "You have no clubs, so you may ask for the trump. Until someone asks, it has no power. Reveal it!",
  "lesson.28.trump": "Whoever asks must play a trump if they can. Even your smallest beats that jack.",
  "lesson.28.made": "That makes 17 points, and you needed 16. You can skip the rest.",
  "lesson.28.done":
    "Making that bid scores 1, and failing would cost 2. You know Twenty-Eight! In a real game, tap Hint if you are unsure.",
};
