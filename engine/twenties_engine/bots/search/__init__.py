"""How expert thinks: imagine how the cards could lie, try each move there, and keep the best."""
