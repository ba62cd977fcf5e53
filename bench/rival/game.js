// A four-player trick game with hidden hands, as light as boardgame.io allows: follow suit, and the highest wins.
const { INVALID_MOVE } = require("boardgame.io/core");

const RANKS = "78QKTA9J";
const PACK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const SEATS = [0, 1, 2, 3];

function deal(random) {
  const deck = random.Shuffle(PACK);
  return SEATS.map((seat) => deck.slice(seat * 8, seat * 8 + 8));
}

function play({ G, playerID, events, random }, card) {
  const seat = Number(playerID);
  const hand = G.hands[seat];
  const led = G.trick[0]?.[1];
  if (!hand.includes(card) || (card[1] !== led && hand.some((held) => held[1] === led))) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.trick.push(card);
  let next = (seat + 1) % 4;
  if (G.trick.length === 4) {
    const strengths = G.trick.map(([rank, suit]) => (suit === led ? RANKS.indexOf(rank) : -1));
    next = (next + strengths.indexOf(Math.max(...strengths))) % 4;
    G.scores[next % 2] += 1;
    G.trick = [];
    if (hand.length === 0) G.hands = deal(random);
  }
  events.endTurn({ next: String(next) });
}

module.exports = {
  name: "tricks",
  disableUndo: true,
  setup: ({ random }) => ({ hands: deal(random), trick: [], scores: [0, 0] }),
  moves: { play: { move: play, client: false } },
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID] ?? [], trick: G.trick, scores: G.scores }),
};
