// The rules sheet. What a house rule can change is said in rules.ts, and only there.

export const guide = {
  "guide.title": "Rules of {game}",
  "guide.order": "The cards, best first",
  "guide.if_trump": "If trump is",
  "guide.trumps": "{suit}: trumps",
  "guide.this_table": "At this table",
  "guide.house_rule": "house rule",
  "guide.how": "How to play",
  "guide.25.aim":
    "Everyone gets five cards, and the next card is turned up to name trump. Each trick scores 5, and the first to reach the target wins at once.",
  "guide.25.order":
    "The best trumps are the five, the jack and the ace of hearts, which is always a trump. Among the number cards, high wins in red and low wins in black.",
  "guide.25.follow":
    "If you hold the suit that was led, play it or play a trump. If you do not, play anything. When a trump is led, play a trump if you have one.",
  "guide.25.renege":
    "The three best trumps are special: you may keep one back when a lower trump is led. That is called reneging.",
  "guide.28.aim":
    "Win card points in tricks. A jack is worth 3, a nine 2, and an ace or a ten 1, which makes 28 in all. The highest bidder’s side must take as many as it bid.",
  "guide.28.auction":
    "The first player must open the bidding. Then each bids higher or passes. To outbid your partner you must say at least 20.",
  "guide.28.hide":
    "The bidder lays one card face down, and its suit is trump. If more cards are then dealt, the bidder’s side may raise the bid to 24 or more.",
  "guide.28.play":
    "Follow suit if you can. If you cannot, discard, or ask for trump to be revealed and then play a trump if you hold one. The best trump wins the trick, or else the best card of the suit led.",
  "guide.28.score":
    "Only the bidder’s side scores: +1 or −2 for a bid up to 19, +2 or −3 up to 24, and +3 or −4 above that. The match ends when a side reaches the target, above or below zero.",
  "guide.28.for_3":
    "With three players there are no sevens or eights. The bidder plays against the other two, and each player keeps their own score.",
  "guide.28.for_6": "With six players the sixes are added, and two teams of three play six tricks.",
  "guide.29.auction":
    "Two players bid at a time. The later one must go higher, the earlier may match, and whoever is left meets the next player. A pass is final.",
  "guide.29.name": "The bidder names trump in secret, and then the rest of the cards are dealt.",
  "guide.29.score":
    "The bidder’s side scores +1 for making the bid and −1 for failing. The match ends when a side reaches the target, above or below zero.",
};
